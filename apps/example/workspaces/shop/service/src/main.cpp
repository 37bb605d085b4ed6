#include <cstdio>
#include <stdexcept>

#include "src/builders.h"
#include "src/json_line.h"

namespace shop {
namespace {

template <typename Build>
void Export(const std::vector<Row>& rows, Build build, const std::string& folder) {
  using Record = decltype(build(rows.front()));
  // Built in full first, so that a bad row leaves no half-written file for the loader.
  std::string lines;
  for (const Row& row : rows) lines += ToJsonLine(build(row));

  const std::string path = folder + "/" + Record::kEntity + ".jsonl";
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (!file) throw std::runtime_error("cannot open " + path);
  const bool written = std::fwrite(lines.data(), 1, lines.size(), file) == lines.size();
  if (std::fclose(file) != 0 || !written) throw std::runtime_error("cannot write " + path);
  std::printf("exported %zu %s\n", rows.size(), Record::kEntity);
}

void ExportAll(const std::string& in, const std::string& out) {
  const FxRates rates(ParseCsv(ReadFile(in + "/fx_rates.csv")));
  const auto build_order = [&](const Row& row) { return BuildOrder(row, rates); };
  Export(ParseCsv(ReadFile(in + "/customers.csv")), BuildCustomer, out);
  Export(ParseCsv(ReadFile(in + "/orders.csv")), build_order, out);
  Export(ParseFormLines(ReadFile(in + "/refund_webhooks.log")), BuildRefund, out);
}

}  // namespace
}  // namespace shop

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: exporter INPUT_FOLDER OUTPUT_FOLDER\n", stderr);
    return 2;
  }
  try {
    shop::ExportAll(argv[1], argv[2]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "exporter: %s\n", error.what());
    return 1;
  }
}
