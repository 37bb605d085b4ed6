#include "tests/testing.h"

#include <cstdio>
#include <exception>

namespace testing {
namespace {

struct Test {
  const char* name;
  void (*body)();
  const Test* next;
};

const Test* tests = nullptr;
int failures = 0;

}  // namespace

bool Register(const char* name, void (*body)()) {
  tests = new Test{name, body, tests};
  return true;
}

void Expect(bool holds, const char* claim, const char* file, int line) {
  if (holds) return;
  std::fprintf(stderr, "%s:%d: FAILED: %s\n", file, line, claim);
  ++failures;
}

}  // namespace testing

int main() {
  int count = 0;
  for (const auto* test = testing::tests; test; test = test->next, ++count) {
    try {
      test->body();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s: FAILED: %s\n", test->name, error.what());
      ++testing::failures;
    }
  }
  std::printf("%d tests, %d failures\n", count, testing::failures);
  return testing::failures == 0 ? 0 : 1;
}
