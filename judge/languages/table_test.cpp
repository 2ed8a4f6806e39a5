// What must hold of every language.
#include "languages/table.h"

#include "languages/testing.h"

namespace tckit::testing {
namespace {

bool can_judge(const Language& language, const std::string& test) {
    const std::string named = test + " in " + std::string(language.title);
    return language.name == "cpp" || has_tool(language.name == "java" ? "javac" : "python3", named);
}

}  // namespace

TEST_CASE("every type makes the round trip in Python and Java, extremes included") {
    const std::pair<std::string, Words> literals[] = {
        {"int", {"-2147483648", "2147483647"}},
        {"long", {"-9223372036854775808", "9223372036854775807"}},
        {"double", {"1.7976931348623157E308", "-0.1"}},
        {"char", {R"('\'')", "' '"}},
        {"String", {R"("")", "\"a\\\", \\\"b  {x}%s\\\\u0041 \xC3\xA9\""}},
        {"int[]", {"{}", "{-2147483648, 0}"}},
        {"long[]", {"{}", "{9007199254740993, -1}"}},
        {"double[]", {"{}", "{-0.0, 4.9E-324, 3.9E8}"}},
        {"String[]", {"{}", R"({""})", "{\"a\", \"\", \"" + std::string(200000, 'b') + "\"}"}},
    };
    for (const Language* language : all_languages().subspan(1)) {
        if (!can_judge(*language, "the round trip")) continue;
        const LanguageKit kit{std::string(language->extensions[0])};
        for (const auto& [type, values] : literals) {
            const std::string name = "Echo" + std::to_string(type.size()) + type.substr(0, 3);
            Statement statement = {name, joined({type, " echo(char c, ", type, " x, long n)"}, ""), {}};
            for (const std::string& value : values)
                statement.examples.push_back(joined({"'c'\n", value, "\n7\nReturns: ", value}, ""));
            kit.add(statement,
                    language->name == "java"
                        ? joined({"public class ", name, " { public ", statement.declaration,
                                  " { if (c + n != 106) throw null; return x; } }"},
                                 "")
                        : "class " + name + ":\n def echo(self, c, x, n): return {('c', 7): x}[c, n]");
        }
        const Finished done = kit.tckit({"check", "--json"});
        INFO(language->name, done.err);
        CHECK(done.status == 0);
        CHECK(verdicts_in_json(done.out).size() + 1 == (9 + 19 - 1) * std::string("AC ").size());
        CHECK(contains(done.out, R"("received": [-0.0, 5.0E-324, 390000000.0])"));
    }
}

TEST_CASE("a stub runs in Python and Java, whatever the parameters are called") {
    const Signature signature = {
        "Names",
        "of",
        {{"lambda", {Scalar::Int}}, {"self", {Scalar::Char}}, {"native", {Scalar::Int}}},
        {Scalar::Long, 1}};
    for (const Language* language : all_languages().subspan(1)) {
        if (!can_judge(*language, "the stub")) continue;
        const LanguageKit kit{std::string(language->extensions[0])};
        kit.add({"Names", "long[] of(int lambda, char self, int native)", {"1\n'a'\n2\nReturns: {}"}},
                language->stub(solution_entry(signature)));
        const Finished done = kit.tckit({"check", "--debug", "--legacy"});
        CHECK(verdicts_on_screen(done.out) == "AC");
        for (const std::string flag : {"--debug", "--legacy"})
            CHECK(contains(done.err, flag + " means nothing for " + std::string(language->title)));
        CHECK(contains(kit.tckit({"check", "Names", "--case", "0", "--gdb"}).err, "--gdb means nothing"));
    }
}

}  // namespace tckit::testing
