// An entry is a head of `// KEY: VALUE` lines, and then any of check, valid and generate, as a user would
// write them, with `void prove()` last. The keys:
//   call      the method with its parameters, or a design problem's class
//   examples  the marks of those that no other problem has; `parse --json` gives marks
//   settles   the marks of the unread sentences that the entry answers for
//   assume    a sentence for the hunt's grammar
//   order     free or fixed, for the result and then for its items
//   code      another entry, whose functions serve this problem too
#include "book/book.h"

#include <doctest/doctest.h>

#include "base/file.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

Case example_of(int n, int result) {
    Case example = {"example", {Value(Type{Scalar::Int})}, Value(Type{Scalar::Int}), ""};
    example.args[0].integers() = {n};
    example.expected->integers() = {result};
    return example;
}

Problem hopping(const std::string& title, const std::vector<Case>& examples) {
    Problem problem;
    problem.signature = {"Solution", "hop", {{"n", {Scalar::Int}}}, {Scalar::Int}, &leetcode};
    problem.title = title;
    problem.examples = examples;
    return problem;
}

}  // namespace

TEST_CASE("an entry knows its problem by the title, or else by the examples") {
    const Case one = example_of(1, 2), two = example_of(2, 4), other = example_of(2, 5);
    const std::string text = "// call: hop(int n)\n// examples: " + mark_of(one) + " " + mark_of(two) + "\n";
    const BookEntry entry = {"book/entries/garden-hop.cpp", text.c_str()};
    CHECK(entry.is_for(hopping("Garden Hop", {other})));
    CHECK(entry.is_for(hopping("", {one, other})));
    CHECK(entry.is_for(hopping("花园跳跃", {two})));
    CHECK_FALSE(entry.is_for(hopping("Garden Hop II", {one, two})));
    CHECK_FALSE(entry.is_for(hopping("", {other})));
    CHECK_FALSE(entry.is_for(hopping("", {one, other, other})));
    CHECK_FALSE(entry.is_for(hopping("", {})));

    Problem problem = hopping("Garden Hop", {one, two});
    problem.signature.params[0] = {"steps", {Scalar::Long}};
    CHECK(entry.is_for(problem));
    problem.signature.params[0].type.depth = 1;
    CHECK_FALSE(entry.is_for(problem));
    problem = hopping("Garden Hop", {one, two});
    problem.signature.method = "ho";
    CHECK_FALSE(entry.is_for(problem));
}

TEST_CASE("an entry settles only the sentences that it knows") {
    const std::string text = "// call: hop(int n)\n// settles: " + mark_of("The frog can hop 10^4 ways.") +
                             "\n// assume: n is odd\n// order: free\n\n// assume: not in the head\n";
    Problem problem = hopping("Garden Hop", {});
    problem.constraints = {"the frog can hop 104 ways", "The frog is green."};
    problem.several_answers = true;
    BookEntry{"book/entries/garden-hop.cpp", text.c_str()}.amend(problem);
    CHECK(problem.book == "garden-hop");
    CHECK(problem.settled == std::vector<std::string>{"the frog can hop 104 ways"});
    CHECK(problem.promises == std::vector<std::string>{"n is odd"});
    CHECK(problem.any_order == AnyOrder{Order::Free, Order::Fixed});
    CHECK_FALSE(problem.several_answers);
}

TEST_CASE("an entry may take its functions from another") {
    const BookEntry borrower = {"book/entries/garden-hop.cpp", "// code: lru-cache\n"};
    CHECK(borrower.defines("void generate("));
    CHECK(contains(borrower.code(), "const int capacity"));
    CHECK_THROWS(BookEntry{"book/entries/garden-hop.cpp", "// code: no-such-entry\n"}.code());
}

TEST_CASE("every entry's proof holds") {
    std::string code = read_file(source_path("judge/languages/cpp/runtime/item.h")) + book_aids() +
                       read_file(source_path("judge/book/testing/proof.h")),
                calls;
    for (const BookEntry& entry : book_entries()) {
        INFO(entry.slug());
        REQUIRE(entry.fields("call").size() == 1);
        const std::string_view text = entry.source(),
                               proof = text.substr(std::min(text.find("void prove("), text.size()));
        for (const std::string head : {"string check(", "bool valid(", "void generate("}) {
            const std::string name = head.substr(head.find(' ') + 1, head.size() - head.find(' ') - 2);
            CHECK(entry.defines(head) == contains(text, head));
            if (entry.defines(head)) CHECK(contains(proof, name));
        }
        if (proof.empty()) continue;
        const std::string room = "entry" + std::to_string(calls.size());
        code += "namespace " + room + " {\n#line 1 \"" + entry.path + "\"\n" + std::string(text) + "}\n";
        calls += room + "::prove();\n";
    }
    const Kit kit;
    kit.write("proofs/README.md",
              "Prove all.\nExample 1:\nInput: n = 1\nOutput: \"\"\nConstraints:\n1 <= n <= 1\n");
    kit.write("proofs/proofs.cpp", "#pragma GCC optimize(\"O0\")\n" + code +
                                       "struct Solution { string proofs(int n) {\n" + calls +
                                       "return failures; } };\n");
    const Finished checked = kit.tckit({"check", "proofs", "--json", "--time-limit", "60"});
    CHECK_MESSAGE(checked.status == 0, checked.out, checked.err);
}

TEST_CASE("the book's checker judges another answer, and the user's own wins") {
    Kit kit;
    const std::string story =
        "Find one.\nExample 1:\nInput: s = \"toto\"\nOutput: \"tot\"\nConstraints:\n1 <= s.length <= 9\n";
    const auto judged = [&](const std::string& title, const std::string& answer) {
        kit.write("p/README.md", title + "\n\n" + story);
        kit.write("p/p.cpp",
                  "struct Solution { string longestPalindrome(string s) { return " + answer + "; } };\n");
        return kit.tckit({"check", "p/p.cpp"}).out;
    };
    const std::string title = "5. Longest Palindromic Substring";
    CHECK(contains(judged(title, "s.substr(1)"), "with the book's longest-palindromic-substring"));
    CHECK(verdicts_on_screen(judged(title, "s.substr(1)")) == "AC");
    CHECK(contains(kit.tckit({"parse", "p/p.cpp", "--json"}).out,
                   R"("book": "longest-palindromic-substring")"));
    CHECK(verdicts_on_screen(judged(title + " II", "s.substr(1)")) == "WA");
    CHECK(contains(kit.tckit({"parse", "p/p.cpp", "--json"}).out, R"("book": null)"));
    CHECK(contains(judged(title, "s"), "it is no palindrome"));
    kit.write("p/p.cases/checker.cpp", "string check(string s, string received) { return \"\"; }\n");
    CHECK(verdicts_on_screen(judged(title, "s")) == "AC");
}

}  // namespace tckit::testing
