import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addField, definition, marked } from "./support.ts";

const expectTwin = (file, text, field = {}) => {
  const { before, after } = marked(text);
  expect(addField({ ...definition, [file]: before }, field).changed[file] ?? before).toBe(after);
};

describe("writes the twin in", () => {
  it.each([
    [
      "hyphenated keys",
      "schema/all.toml",
      '[ride]\nid = { type = "int" }\ncity = { type = "str" }\nfare-cents = { type = "int" }«\npromo-code = { type = "str" }»\n',
    ],
    [
      "hyphenated capitals",
      "population/ride.cpp",
      'void ride() {\n  t.get("ID", r.id);\n  t.get("CITY", r.city);\n  t.get("FARE-CENTS", r.fare_cents);«\n  t.get("PROMO-CODE", r.promo_code);»\n}\n',
    ],
    [
      "reads by position",
      "population/ride.cpp",
      "void ride() {\n  r.setId(cur.integer(0));\n  r.setCity(cur.text(1));\n  r.setFareCents(cur.integer(2));«\n  r.setPromoCode(cur.text(3));»\n}\n",
    ],
    [
      "printf, with its piece of the format",
      "population/ride.cpp",
      'void put(Ride r) { printf("{\\"id\\":%ld,\\"city\\":\\"%s\\",\\"fare_cents\\":%ld«,\\"promo_code\\":\\"%s\\"»}\\n", r.id, r.city.c_str(), r.fare_cents«, r.promo_code.c_str()»); }\n',
    ],
    [
      "a model class with settings and tags",
      "schema/ride.py",
      "class Ride:\n    feed = 'rides'\n    id = f.BigInt(tag=1)\n    city = f.Text(tag=2, null=True)\n    fare_cents = f.BigInt(tag=4)«\n    promo_code = f.Text(tag=5, null=True)»\n",
    ],
    [
      "tuples numbered in tens, with the widest width",
      "schema/ride.py",
      'RIDE = [\n    (10, "id", "i64", None),\n    (20, "note", "str", 80),\n    (30, "city", "str", 16),«\n    (40, "promo_code", "str", 80),»\n]\n',
    ],
    [
      "the entity, and not one whose name holds the entity's",
      "schema/all.py",
      "RIDE_LEGS = ['leg_id', 'id', 'city', 'fare_cents']\nRIDES = ['id', 'city', 'fare_cents'«, 'promo_code'»]\n",
    ],
    [
      "a dataclass, before a method that uses a field",
      "schema/ride.py",
      'class Ride:\n    id: int = doc("The key")\n    fare_cents: int = doc("The fare")\n    city: Optional[str] = doc("The start", default=None)«\n    promo_code: Optional[str] = doc("Promo code", default=None)»\n\n    def is_free(self):\n        return self.fare_cents == 0\n',
    ],
    [
      "a line-based schema, with the comment that every line has",
      "schema/all.idl",
      "record Car\n  1  plate       str   -- as painted\n  2  city        str   -- its home\nend\n\nrecord Ride -> rides\n  1  id          i64   -- the key\n  2  city        str?  -- the start\n  retired 3\n  4  fare_cents  i64   -- the fare«\n  5  promo_code  str?  -- Promo code»\nend\n",
    ],
    [
      "INI sections",
      "schema/ride.ini",
      "[field:id]\ntype = long\nrequired = yes\n\n[field:city]\ntype = text\nrequired = yes\n\n[field:fare_cents]\ntype = long\nrequired = yes«\n\n[field:promo_code]\ntype = text\nrequired = no»\n",
    ],
    [
      "numbered binds, after one that is no field",
      "population/Dao.java",
      "class Dao {\n  void put(Ride r) {\n    ps.setLong(1, r.getId());\n    ps.setString(2, r.getCity());\n    ps.setLong(3, r.getFareCents());«\n    ps.setString(5, r.getPromoCode());»\n    ps.setLong(4, batch);\n  }\n}\n",
    ],
    [
      "a language with no grammar here",
      "population/ride.rs",
      "pub struct Ride {\n    pub id: i64,\n    pub city: Option<String>,\n    pub fare_cents: i64,«\n    pub promo_code: Option<String>,»\n}\n",
    ],
    [
      "a program inside YAML",
      "population/router.yaml",
      "transforms:\n  rides:\n    source: |\n      .id = .data.id\n      .city = .data.city\n      .fare_cents = .data.fare_cents«\n      .promo_code = .data.promo_code»\n",
    ],
    [
      "a C array, before its end mark",
      "population/ride.cpp",
      'Entry ride[] = {{"id"}, {"city"}, {"note"}«, {"promo_code"}», {}};\n',
    ],
    [
      "a Python class",
      "population/ride.py",
      "class Ride:\n    id: int\n    city: str\n    fare_cents: int«\n    promo_code: str»\n\n    def total(self):\n        return 1\n",
    ],
    [
      "a Python dict with no trailing comma",
      "population/ride.py",
      "def out(ride):\n    return {\n        'id': ride.id,\n        'city': ride.city,\n        'note': ride.note«,»  # free text«\n        'promo_code': ride.promo_code»\n    }\n",
    ],
    [
      "a list on one line",
      "population/a.py",
      "RIDE_FIELDS = ['id', 'city', 'note'«, 'promo_code'»]\nCAR_FIELDS = ['plate', 'city', 'seats']\n",
    ],
    [
      "arguments, before **kwargs",
      "population/a.py",
      "def make_ride(id, city, note«, promo_code», **rest):\n    pass\n",
    ],
    [
      "a Go struct, aligned, with tags",
      "population/ride.go",
      'package a\n\ntype Ride struct {\n\tID          int64  `json:"id"`\n\tCity        string `json:"city"`\n\tFareCents   int64  `json:"fare_cents"`«\n\tPromoCode   string `json:"promo_code"`»\n}\n',
    ],
    [
      "a Go switch",
      "population/ride.go",
      'package a\n\nfunc (r Ride) Get(k string) any {\n\tswitch k {\n\tcase "id":\n\t\treturn r.ID\n\tcase "city":\n\t\treturn r.City\n\tcase "fare_cents":\n\t\treturn r.FareCents«\n\tcase "promo_code":\n\t\treturn r.PromoCode»\n\tdefault:\n\t\treturn nil\n\t}\n}\n',
    ],
    [
      "a TypeScript interface",
      "population/ride.ts",
      "export interface Ride {\n  id: number;\n  city?: string;\n  fareCents: number;«\n  promoCode?: string;»\n}\n",
    ],
    [
      "Java fields and getters",
      "population/Ride.java",
      "class Ride {\n  private long id;\n  private String city;\n  private long fareCents;«\n  private String promoCode;»\n\n  long getId() { return id; }\n\n  String getCity() { return city; }\n\n  long getFareCents() { return fareCents; }«\n\n  String getPromoCode() { return promoCode; }»\n}\n",
    ],
    [
      "a builder chain",
      "population/Rides.java",
      "class Rides {\n  Ride of(Row r) {\n    return Ride.builder()\n        .id(r.id())\n        .city(r.city())\n        .fareCents(r.fareCents())«\n        .promoCode(r.promoCode())»\n        .build();\n  }\n}\n",
    ],
    [
      "a C++ stream and its header",
      "population/ride.cpp",
      "const char* kRideHeader = \"id,city,fare_cents«,promo_code»\\n\";\nvoid write(std::ostream& out, const Ride& r) {\n  out << r.id << ',' << r.city << ',' << r.fare_cents« << ',' << r.promo_code» << \"\\n\";\n}\n",
    ],
    [
      "statements whose last one ends the line",
      "population/ride.cpp",
      'void write(const Ride& r) {\n  out << r.id << ",";\n  out << r.city << ",";\n  out << r.fare_cents << «",";\n  out << r.promo_code << »"\\n";\n}\n',
    ],
    [
      "positions",
      "population/ride.cpp",
      "void bind(const Ride& r) {\n  put(1, r.id);\n  put(2, r.city);\n  put(3, r.fare_cents);«\n  put(4, r.promo_code);»\n}\n",
    ],
    [
      "SQL in a string, with its placeholders",
      "population/ride.js",
      'const sql = "INSERT INTO rides (id, city, note«, promo_code») VALUES ($1, $2, $3«, $4»)";\n',
    ],
    [
      "protobuf, after reserved numbers",
      "schema/ride.proto",
      "message Ride {\n  int64 id = 1;\n  string city = 2;\n  int64 fare_cents = 3;«\n  string promo_code = 5;»\n  reserved 4;\n}\n",
    ],
    [
      "TOML tables",
      "schema/ride.toml",
      '[[fields]]\nname = "id"\ntype = "int64"\n\n[[fields]]\nname = "city"\ntype = "string"\n\n[[fields]]\nname = "fare_cents"\ntype = "int64"«\n\n[[fields]]\nname = "promo_code"\ntype = "string"»\n',
    ],
    [
      "a table, before its constraints",
      "storage/a.sql",
      "CREATE TABLE rides (\n  id BIGINT,\n  city VARCHAR(3) NOT NULL DEFAULT 'x',\n  fare_cents BIGINT,«\n  promo_code TEXT,»\n  PRIMARY KEY (id)\n);\n",
    ],
    [
      "a select with leading commas",
      "transform/stg_rides.sql",
      "select\n    id\n  , city\n  , fare_cents -- gross«\n  , promo_code»\nfrom {{ source('app', 'rides') }}\n",
    ],
    [
      "a Markdown table",
      "docs/a.md",
      "## Rides\n\n| Name       | Meaning        |\n| ---------- | -------------- |\n| id         | The ride's key |\n| city       | Where it began |\n| note       | Free text      |«\n| promo_code | Promo code     |»\n",
    ],
  ])("%s", (_, file, text) => expectTwin(file, text));
});

it("keeps the mark of personal data", () => {
  expectTwin(
    "schema/ride.py",
    'RIDE = [\n    Field("id", int),\n    Field("city", str, pii=True),\n    Field("fare_cents", int),«\n    Field("promo_code", str, pii=True),»\n]\n',
  );
});

it("takes a type that no field has from the enum's definition, and never invents one", () => {
  const { before, after } = marked(
    'RIDE = [\n    Field("id", Type.INT64),\n    Field("city", Type.STRING),\n    Field("fare_cents", Type.INT64),«\n    Field("promo_code", Type.DOUBLE),»\n]\n',
  );
  const files = {
    "schema/ride.py": before,
    "schema/types.py": "class Type:\n    STRING = 1\n    INT64 = 2\n    DOUBLE = 3\n",
  };
  expect(addField(files, { type: "float" }).changed["schema/ride.py"]).toBe(after);
  expect(addField(files, { type: "date" }).left).toMatchObject([{ state: "open" }]);
});

describe("never copies", () => {
  it.each([
    [
      "the precedent's logic",
      "population/ride.py",
      "def to_ride(row):\n    ride.id = row['id']\n    ride.city = row['city'].upper()\n    ride.note = row['note']«\n    ride.promo_code = row['promo_code']»\n",
    ],
    [
      "a neighbour's arithmetic",
      "transform/rides.sql",
      "select id, -fare_cents as fare_cents, city«, promo_code» from raw_rides\n",
      { like: "fare_cents", type: "bigint" },
    ],
    [
      "its name at the source",
      "population/ride.py",
      "def to_ride(row):\n    ride.id = row['id']\n    ride.city = row['town']\n    ride.fare_cents = row['fare_cents']«\n    ride.promo_code = row['promo_code']»\n",
    ],
    [
      "its description or its tests",
      "transform/a.yml",
      "models:\n  - name: rides\n    columns:\n      - name: id\n        description: The key.\n      - name: city\n        description: >\n          Where it began.\n        tests: [not_null]\n      - name: fare_cents\n        description: The fare.«\n      - name: promo_code\n        description: Promo code.»\n",
    ],
    [
      "its constraints",
      "schema/ride.json",
      '{\n  "required": ["id", "city", "fare_cents"],\n  "properties": {\n    "id": { "type": "integer" },\n    "city": { "type": "string", "pattern": "^[A-Z]+$" },\n    "fare_cents": { "type": "integer" }«,\n    "promo_code": { "type": "string" }»\n  }\n}\n',
    ],
    [
      "that it is required",
      "schema/ride.py",
      'RIDE = [\n    Field("id", int, required=True),\n    Field("city", str, required=True),\n    Field("fare_cents", int, required=True),«\n    Field("promo_code", str, required=False),»\n]\n',
    ],
  ])("%s", (_, file, text, field) => expectTwin(file, text, field));
});

describe("the value's source", () => {
  const mapper =
    "def to_ride(row):\n    ride.id = as_int(row.get('id'))\n    ride.city = row.get('city')\n    ride.fare_cents = as_int(row.get('fareCents'))«\n    LINE»\n\ndef out(ride):\n    return {'id': ride.id, 'city': ride.city, 'note': ride.note«, 'promo_code': ride.promo_code»}\n";

  it.each([
    ["is spelled as the neighbours' are", {}, "ride.promo_code = row.get('promoCode')"],
    [
      "takes the given name only where it is read",
      { from: "voucher" },
      "ride.promo_code = row.get('voucher')",
    ],
    [
      "is read with the helper for its type",
      { type: "bigint" },
      "ride.promo_code = as_int(row.get('promoCode'))",
    ],
  ])("%s", (_, field, line) => expectTwin("population/ride.py", mapper.replace("LINE", line), field));

  it("is declared in the source's own record too", () => {
    const text =
      "package a\n\ntype ping struct {\n\tID string\n\tCity *string\n\tCents int64«\n\tVoucherID *string»\n}\n\nfunc convert(p ping, userID string) Ride {\n\treturn Ride{\n\t\tID: p.ID,\n\t\tCity: p.City,\n\t\tFareCents: p.Cents,«\n\t\tPromoCode: p.VoucherID,»\n\t}\n}\n";
    expectTwin("population/a.go", text, { from: "voucherId" });
  });

  it("is selected by the query that feeds the mapper", () => {
    const text =
      'SQL = "SELECT id, town, total«, voucher» FROM app_trip"\n\ndef rides(db):\n    row = db.one(SQL)\n    return Ride(id=row["id"], city=row["town"], fare_cents=row["total"]«, promo_code=row["voucher"]»)\n';
    expectTwin("population/a.py", text, { from: "voucher" });
  });

  it("is read with the sibling of a helper that the neighbours use", () => {
    const text =
      'void ride(Frame f) {\n  r.id = f.number("id");\n  r.city = f.maybeText("city");\n  r.fare_cents = f.maybeNumber("fare_cents");«\n  r.promo_code = f.maybeNumber("promo_code");»\n}\n';
    expectTwin("population/a.cpp", text, { like: "fare_cents", type: "bigint" });
  });

  it("is spelled as a heading where the neighbours' are", () => {
    expectTwin(
      "population/a.py",
      'def ride(row):\n    return Ride(id=row["Id"], city=row["City"], fare_cents=row["Fare Cents"]«, promo_code=row["Promo Code"]»)\n',
    );
  });

  it("is left open when it needs logic, and the rest is written", () => {
    const { changed, left } = addField(
      { ...definition, "population/ride.py": marked(mapper).before },
      { needsLogic: true },
    );
    expect(left.map(({ state, text }) => [state, text])).toEqual([["open", "ride.promo_code = ⟦value⟧"]]);
    expect(changed["population/ride.py"]).toContain("'promo_code': ride.promo_code");
  });

  it("is a lookup that allows absence, even if only another type has one", () => {
    const schema = {
      "schema/ride.sql":
        "create table rides (id bigint not null, city text not null, fare_cents bigint not null, note text);",
    };
    const { before, after } = marked(
      'def to_ride(e):\n    return Ride(\n        id=e["id"],\n        city=e["city"],\n        fare_cents=e["fare_cents"],\n        note=e.get("note"),«\n        promo_code=e.get("promo_code"),»\n    )\n',
    );
    const { changed } = addField(
      { ...schema, "population/a.py": before },
      { like: "fare_cents", type: "bigint" },
    );
    expect(changed["population/a.py"]).toBe(after);
  });

  it("is not mistaken for the field when another field is read from it", () => {
    expectTwin(
      "population/ride.py",
      "def to_ride(row):\n    ride.id = row['id']\n    ride.city = row['city']\n    ride.note = row['note']«\n    ride.promo_code = row['promo_code']»\n    if row:\n        ride.id, ride.city = row.get('promo_code')\n",
    );
  });
});

describe("leaves open", () => {
  it.each([
    [
      "a list in which each field has a variable of its own",
      "population/ride.cpp",
      'void ride() {\n  auto town = find();\n  r["id"] = key;\n  r["city"] = town;\n  r["fare_cents"] = price;\n  r["note"] = "";\n}\n',
    ],
    [
      "a file that names the fields in no list",
      "population/rides.sh",
      "cut $id $city $fare_cents $note > out # promo codes are dropped\n",
    ],
  ])("%s", (_, file, text) => {
    const { changed, left } = addField({ ...definition, [file]: text });
    expect(changed[file]).toBeUndefined();
    expect(left).toMatchObject([{ file, state: "open" }]);
  });
});

describe("leaves every other byte", () => {
  it.each([
    [
      "with CRLF and a BOM",
      "\uFEFFRIDE = [\r\n\t'id',\r\n\t'city',\r\n\t'note',«\r\n\t'promo_code',»\r\n]\r\n",
    ],
    ["with mixed line endings", "RIDE = [\n  'id',\n  'city',\r\n  'note',«\r\n  'promo_code',»\r\n]\n"],
    [
      "with no final newline",
      "class Ride:\n  id = None\n  city = None\n  note = None«\n  promo_code = None»",
    ],
    ["after wide characters", "# 東京 🚕\nRIDE = ['id', 'city', 'note'«, 'promo_code'»]\n"],
  ])("%s", (_, text) => expectTwin("population/a.py", text));

  it("in any layout of a list, and adds nothing the second time", () => {
    const layout = fc.record({
      eol: fc.constantFrom("\n", "\r\n"),
      indent: fc.constantFrom("\t", "  ", "    "),
      quote: fc.constantFrom("'", '"'),
      trailing: fc.boolean(),
      inline: fc.boolean(),
      names: fc.shuffledSubarray(["id", "city", "fare_cents", "note"], { minLength: 4 }),
    });
    const holds = fc.property(layout, ({ eol, indent, quote, trailing, inline, names }) => {
      const write = (all) => {
        const lead = inline ? "" : eol + indent;
        const items = all.map((name) => lead + quote + name + quote).join(inline ? ", " : ",");
        return `RIDE = [${items}${trailing ? "," : ""}${inline ? "" : eol}]${eol}`;
      };
      const after = write([...names, "promo_code"]);
      expect(addField({ ...definition, "population/a.py": write(names) }).changed["population/a.py"]).toBe(
        after,
      );
      expect(
        addField({ ...definition, "population/a.py": after }).changed["population/a.py"],
      ).toBeUndefined();
    });
    fc.assert(holds, { seed: 7, numRuns: 60 });
  });
});
