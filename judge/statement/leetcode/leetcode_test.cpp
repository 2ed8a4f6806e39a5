#include <doctest/doctest.h>

#include <random>

#include "problem/kinds.h"
#include "statement/case_file.h"
#include "statement/statement.h"
#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

constexpr Type lc_int{Scalar::Int};
constexpr Type lc_ints{Scalar::Int, 1};
constexpr Type lc_string{Scalar::String};
constexpr Type lc_void{Scalar::Void};
constexpr Type lc_list{Scalar::ListNode};
constexpr Type lc_tree{Scalar::TreeNode};

const Method lit_lamps = {"lit", {{"rows", {Scalar::String, 1}}, {"k", lc_int}}, {Scalar::Int, 2}};
const Method sum_up = {"sum", {{"nums", lc_ints}, {"k", lc_int}}, lc_int};
const Declared tally = {"Tally",
                        {{"Tally", {{"start", lc_int}}, lc_void},
                         {"add", {{"word", lc_string}}, lc_void},
                         {"mean", {}, {Scalar::Double}},
                         {"mine", {}, lc_int}}};

std::string json_in(const std::vector<Case>& cases) {
    std::vector<std::string> texts;
    texts.reserve(cases.size());
    for (const Case& one : cases)
        texts.push_back(json_of(one.args) + (one.expected ? " -> " + json_of(*one.expected) : ""));
    return joined(texts, "; ");
}

Problem page_with(const std::string& input, const std::string& output, std::vector<Method> methods,
                  const std::string& story = "Do what is asked.") {
    return read_statement("p", story + "\n\nExample 1:\nInput: " + input + "\nOutput: " + output + "\n",
                          {"Solution", std::move(methods)});
}

// The examples, which must also survive tidying; or the refusal.
std::string page_read(const std::string& input, const std::string& output, const std::vector<Method>& methods,
                      const std::string& story = "Do what is asked.") {
    std::string read;
    const std::string refused = refusal([&] {
        const Problem problem = page_with(input, output, methods, story);
        tidy_statement(problem);
        read = json_in(problem.examples);
    });
    return read.empty() ? refused : read;
}

// The cases and then any warnings, or the refusal.
std::string box_read(const std::string& text,
                     const Signature& signature = signature_of("s", {"Solution", {sum_up}}, leetcode)) {
    std::string read;
    const std::string refused = refusal([&] {
        std::vector<std::string> warnings;
        read = json_in(read_cases("c", text, signature, &warnings));
        for (const std::string& warning : warnings) read += " | " + warning;
    });
    return read.empty() ? refused : read;
}

}  // namespace

TEST_CASE("every way of keeping a LeetCode statement gives the same problem") {
    for (const std::string name : {"page.html", "browser.txt", "vscode.txt", "jetbrains.txt", "leetgo.md",
                                   "javadoc.txt", "docstring.txt", "collection.md"}) {
        INFO(name);
        const std::string text = statement_fixture("leetcode/" + name);
        CHECK(stated_in(text).site == &leetcode);
        CHECK(stated_in(text).title == (name == "jetbrains.txt" ? "" : "Lit Lamps"));
        const Problem problem = read_statement(name, text, {"Solution", {lit_lamps}});
        CHECK(json_in(problem.examples) ==
              R"([["*.", "<b>*"], 2] -> [[0, 0], [1, 3]]; [["the quick brown fox jumps over the lazy dog )"
              R"(and then over the lamp post by the old mill"], -1] -> [])");
        CHECK(problem.examples.at(0).name == "example 1");
        CHECK(problem.examples.at(0).remark == "Two lamps are lit.");
        CHECK(problem.may_lack_powers == (name == "browser.txt"));
        REQUIRE(problem.constraints.size() == 3);
        CHECK(problem.constraints[1] ==
              (problem.may_lack_powers ? "-231 <= k <= 231 - 1" : "-2^31 <= k <= 2^31 - 1"));
        CHECK(problem.constraints[2].ends_with("whatever else may be found in a street."));
        CHECK(problem.promises ==
              std::vector<std::string>{"You are given a sorted array of strings rows and an integer k."});
        CHECK(problem.any_order.outer == Order::Free);
        CHECK(!contains(problem.description, "zork"));
        CHECK(problem.warnings.empty());
        CHECK(stated_in(tidy_statement(problem)).title == problem.title);
    }
}

TEST_CASE("a statement typed into any comment loses no example and gains no constraint") {
    const std::string body =
        "Input: nums = [1], 2\nOutput: 3\nInput: [], 0\nOutput: 0\nConstraints:\nk <= 9\n\nk is even.\n";
    const auto edged = [&](const std::string& mark) {
        std::string text;
        for (const std::string_view line : lines_of(body)) text.append(mark).append(line) += '\n';
        return text;
    };
    for (const std::string& text :
         {"/* " + body + "*/\nint x;", R"(""")" + body + R"(""")", "#if 0\n" + body + "#endif\nint x;",
          "/*****\n" + edged("** ") + "*****/", "/*****\n" + edged(" * ") + " *****/", edged("## ") + "x = 1",
          body + "\nMy solution\nUse a map.", body + "Accepted 12K Acceptance Rate 55%"}) {
        INFO(text);
        const Problem problem = read_statement("p", text, {"Solution", {sum_up}});
        CHECK(json_in(problem.examples) == "[[1], 2] -> 3; [[], 0] -> 0");
        CHECK(joined(problem.constraints, "; ") == "k <= 9; k is even.");
    }
    CHECK(page_read("nums = `[1]`, k = `2`", "`3`", {sum_up}) == "[[1], 2] -> 3");
    CHECK(contains(page_read("some numbers", "3", {sum_up}), "expected a value or `Output:`"));
}

TEST_CASE("a constraint that starts with a minus keeps it") {
    const Problem problem =
        page_with("[1], 2", "3\nConstraints:\n-9 <= k <= 9\n-k <= nums[i]\nk != 0", {sum_up});
    CHECK(joined(problem.constraints, "; ") == "-9 <= k <= 9; -k <= nums[i]; k != 0");
}

TEST_CASE("a page ends at a heading that is no statement's") {
    const std::string example = "<p>Add them.</p><pre><b>Input:</b> nums = [1], k = 2\nOutput: 3\n</pre>\n";
    const std::string constraints = "<p>Constraints:</p>\n<ul><li>k is even.</li></ul>\n";
    for (const std::string heading :
         {"## Solutions", "<h2><b>My approach, at length</b></h2>", "# Why it works"})
        for (const std::string& page :
             {example + constraints,
              std::string("Add.\n```\nInput: nums = [1], k = 2\nOutput: 3\n# . #\n```\n"
                          "## Constraints\nk is even.\n")}) {
            const Problem problem =
                read_statement("p", page + heading + "\nSo k is 0.\n", {"Solution", {sum_up}});
            CHECK(joined(problem.constraints, "; ") == "k is even.");
        }
    const std::string more = "## Solution 1\nInput: nums = [], k = 0\nOutput: 7\n";
    CHECK(read_statement("p", example + more, {"Solution", {sum_up}}).examples.size() == 1);
}

TEST_CASE("lines that a plugin has cut are known by their shape") {
    std::string text = statement_fixture("leetcode/jetbrains.txt");
    const Problem whole = read_statement("p", text, {"Solution", {lit_lamps}});
    text.erase(text.find("// Related"));
    for (const std::string mark : {"//", "# "}) {
        std::string bare;
        for (const std::string_view line : lines_of(text))
            bare += mark +
                    (line.substr(2).starts_with("Input") || line.substr(2).starts_with("Output") ? " " : "") +
                    std::string(line.substr(2)) + "\n";
        const Problem problem =
            read_statement("p", bare + mark + "leetcode submit region begin\n", {"Solution", {lit_lamps}});
        CHECK(problem.description == whole.description);
        CHECK(problem.constraints == whole.constraints);
        CHECK(json_in(problem.examples) == json_in(whole.examples));
    }
}

TEST_CASE("only a statement is taken for one") {
    CHECK(stated_in(statement_fixture("arena.txt")).site == &topcoder);
    for (const std::string text :
         {"", "Input: n = 1\nOutput: 2", "# Found by a long hunt, in the night.\nInput:\n[\"A\"]\n[[]]",
          "// Finds the largest of them all.\n// Input: the array\n// Output: its maximum\nint f();",
          "Add up all of the numbers.\nExample\nInput\n3\nOutput\n6"})
        CHECK(stated_in(text).site == nullptr);
    CHECK(contains(refusal([] { read_statement("p", statement_fixture("leetcode/page.html")); }),
                   "starter code"));
}

TEST_CASE("old and hand-made examples are read") {
    for (const std::string input : {"nums = [1,2], k = 3", "[1,2], 3", "[1,2] and k = 3",
                                    "\nnums: [1, 2] k: 3", "k = 3\n, nums =\n[1,\n 2]", "a = [1,2], b = 3."})
        CHECK(page_read(input, "4", {sum_up}) == "[[1, 2], 3] -> 4");
    for (const std::string output :
         {"Output: 4", "4 (see above)", "\n4\n5 is too many.", "4\nOutput: it is 2 + 2", "4Explanation: So."})
        CHECK(page_read("[1,2], 3", output, {sum_up}) == "[[1, 2], 3] -> 4");
    CHECK(page_read("[1], 3", "4Example 2:\nInput: [], 0\nOutput: 0", {sum_up}) ==
          "[[1], 3] -> 4; [[], 0] -> 0");
    CHECK(page_read("[10²], 2³", "2⁵", {sum_up}) == "[[100], 8] -> 32");
    CHECK(page_read("4->9", "True", {{"f", {{"head", lc_list}}, {Scalar::Boolean}}}) == "[[4, 9]] -> true");
}

TEST_CASE("a damaged example never gives other values") {
    for (const std::string input : {"[1,2], k = 3 4", "[1,2, k = 3", "[1,...], k = 3", "[1], k = 10^9",
                                    "[1], k = 1\n0", "[1]", "[1], k = 3 cows", ""})
        CHECK(page_read(input, "4", {sum_up}).starts_with("p:"));
    for (const std::string output : {"", "4 5", "3¼", "2⁵ - 1", "2 million", "10 ^ 9", "1,000", "four", "4.5",
                                     "4\nExample 2:\nInptu: [], 1\nOutput: 2"})
        CHECK(page_read("[1], 3", output, {sum_up}).starts_with("p:"));
    const Problem wrapped = page_with("s = \"a\nb\"", "1", {{"f", {{"s", lc_string}}, lc_int}});
    CHECK(wrapped.warnings.at(0).starts_with("p:4: a string is wrapped here"));
}

TEST_CASE("examples may differ from the signature in known ways") {
    const Method first_k = {"f", {{"nums", lc_ints}}, lc_int};
    CHECK(page_with("nums = [1,1,2]", "2, nums = [1,2,_]", {first_k}).signature.kind == &kinds::first_k);
    CHECK(page_read("nums = [1,1,2]", "2, nums = [1,2,_]", {first_k}) == "[[1, 1, 2]] -> [1, 2]");
    CHECK(page_with("[2,1]", "[1,2]", {{"f", {{"nums", lc_ints}}, lc_void}}).signature.kind ==
          &kinds::in_place);

    const auto passings = [](const std::string& input, const std::string& output, const Method& method) {
        const Problem problem = page_with(input, output, {method});
        CHECK(!tidy_statement(problem).empty());
        std::vector<Passing> found;
        for (const Parameter& param : problem.signature.params) found.push_back(param.passing);
        return found;
    };
    using enum Passing;
    const Method meet = {"f", {{"root", lc_tree}, {"p", lc_tree}}, lc_tree};
    CHECK(passings("head = [1,2], pos = 0", "true", {"f", {{"head", lc_list}}, {Scalar::Boolean}}) ==
          std::vector{Plain, CycleAt});
    CHECK(passings("head = [1,2], node = 1", "[2]", {"f", {{"node", lc_list}}, lc_void}) ==
          std::vector{Withheld, NodeByValue});
    CHECK(passings("root = [1,2], p = 2", "1", meet) == std::vector{Plain, NodeByValue});
    CHECK(passings("root = [1,2], p = [2]", "[1]", meet) == std::vector{Plain, Plain});
    CHECK(page_with("root = [1,2], p = 2", "1", {meet}).signature.kind == &kinds::node_value);
    CHECK(page_with("a = [1], k = 2", "3", {sum_up}, "Add up a and k.").signature.params[0].name == "a");
}

TEST_CASE("any other kind of problem is refused by name") {
    CHECK(contains(page_read("n = 5, bad = 4", "4", {{"f", {{"n", lc_int}}, lc_int}}), "its hidden API"));
    CHECK(contains(page_read("[1]", "[1]", {{"f", {{"robot", untyped}}, untyped, "Robot&"}}),
                   "has the type `Robot&`"));
    CHECK(
        contains(page_read("[1]", "1", {{"f", {{"root", {Scalar::SomeNode}}}, lc_int}}, "Each has a parent."),
                 "has a `Node`"));
    CHECK(contains(page_read("[1], 2", "3", {{"Solution", {{"n", lc_int}}, lc_void}, sum_up}),
                   "no list of calls"));
}

TEST_CASE("a result in words must agree with its input, and a round trip with its examples") {
    const Method entry = {"f", {{"head", lc_list}}, lc_list};
    CHECK(page_read("head = [1,5], pos = 1", "tail connects to node index 1", {entry}) == "[[1, 5], 1] -> 1");
    CHECK(page_read("head = [1], pos = -1", "no cycle", {entry}) == "[[1], -1] -> -1");
    CHECK(page_read("head = [1], pos = 4", "no cycle", {entry}) == "[[1], 4] -> -1");
    CHECK(page_read("head = [1], pos = -1", "null", {entry}) == "[[1], -1] -> -1");
    for (const std::string output : {"no cycle", "tail connects to node index 0"})
        CHECK(contains(page_read("head = [1,5], pos = 1", output, {entry}), "does not agree with the input"));
    CHECK(contains(page_read("v = 5, a = [1,5], b = [2,6], i = 1, j = 1", "5",
                             {{"f", {{"a", lc_list}, {"b", lc_list}}, lc_list}}),
                   "p:3:1: example 1: the lists do not meet"));

    const Method encode = {"encode", {{"s", lc_string}}, lc_string};
    const Method decode = {"decode", {{"s", lc_string}}, lc_string, "", true};
    CHECK(page_with(R"(s = "a")", R"("a")", {encode, decode}).signature.kind == &kinds::round_trip_kept);
    CHECK(page_with(R"(s = "aa")", R"("2a")", {encode, decode}).signature.kind == &kinds::plain);
}

TEST_CASE("of methods that all fit, the title or their names settle which is judged, or none is") {
    // A method that another calls has a * after its name.
    const auto judged = [](const std::vector<std::string>& names) {
        Declared declared = {"Solution", {}};
        for (const std::string& name : names)
            declared.methods.push_back(
                {name.substr(0, name.find('*')), {{"nums", lc_ints}}, lc_int, "", name.ends_with('*')});
        std::string method;
        const std::string error = refusal([&] {
            method =
                read_statement(
                    "p",
                    "7. Maximum Gap\n\nFind the largest step.\n\nExample 1:\nInput: nums = [1]\nOutput: 0\n",
                    declared)
                    .signature.method;
        });
        return method.empty() ? error : method;
    };
    CHECK(judged({"brute", "widest"}) == "widest");
    CHECK(judged({"bySorting", "maxGap"}) == "maxGap");
    CHECK(judged({"run", "maxGap*"}) == "maxGap");
    CHECK(judged({"gap*", "widest"}) == "widest");
    CHECK(judged({"maxGap2", "maxGap*"}) == "maxGap");
    CHECK(contains(judged({"bySorting", "widest"}), "which of `bySorting`, `widest` is the problem's?"));
    CHECK(contains(judged({"gap", "widest"}), "which of"));
    CHECK(contains(judged({"maxGap", "largestStep"}), "which of"));
    CHECK(contains(judged({"maxGap", "gapByBuckets"}), "FILE:Solution.maxGap"));
}

TEST_CASE("the examples choose among methods") {
    Method helper = sum_up;
    helper.name = "solve";
    helper.is_called = true;
    Method variant = sum_up;
    variant.name = "sumSlowly";
    CHECK(page_with("nums = [1], k = 2", "3", {helper, {"g", {{"n", lc_int}}, lc_int}, sum_up})
              .signature.method == "sum");
    CHECK(page_with("nums = [1], k = 2", "3", {variant, sum_up}).warnings.at(0) ==
          "p: `sum` is judged, not `sumSlowly`");
    CHECK(contains(page_read("nums = [1], k = 2", "3", {helper, {"g", sum_up.params, lc_string}}),
                   "expected a String"));
    CHECK(page_with("[1], 2", "3", {{"test", {}, lc_void}, helper}).signature.method == "solve");
    CHECK(signature_of("s", {"Solution", {helper, sum_up}}, leetcode).method == "sum");
    CHECK(signature_of("s", tally, leetcode).methods.size() == 4);
    CHECK(contains(refusal([&] {
                       signature_of("s", {"Solution", {variant, sum_up}}, leetcode);
                   }),
                   "which method"));
}

TEST_CASE("the examples settle a type that the head leaves out, where that is certain") {
    const Method bare = {"f", {{"root", untyped}, {"x", untyped}}, untyped};
    const auto types = [&](const std::string& input, const std::string& output, const std::string& story) {
        const Signature signature = page_with(input, output, {bare}, story).signature;
        return name_of(signature.params[0].type) + " " + name_of(signature.params[1].type) + " " +
               name_of(signature.returns);
    };
    CHECK(types("[[],[1]], 2.5", R"(["a"])", "Do it.") == "long[][] double String[]");
    CHECK(types("[1,2], 2", "true", "Climb a binary tree.") == "TreeNode long boolean");
    CHECK(contains(page_read("[1], 2", "[1]", {bare}, "Climb a binary tree."),
                   "do not settle the type of the result"));
    CHECK(contains(page_read("[], 2", "1", {bare}), "do not settle the type of root"));
}

TEST_CASE("a design problem is a run of calls") {
    const Problem problem = read_statement("p", statement_fixture("leetcode/design.txt"), tally);
    const std::string values = R"([["Tally", "add", "mean"], [[3], ["ab"], []]] -> [null, null, 2.5])";
    CHECK(json_in(problem.examples) == values);
    CHECK(problem.signature.methods.size() == 3);
    CHECK(json_in(read_statement("t", tidy_statement(problem), tally).examples) == values);
    CHECK(box_read(case_text(problem.examples[0], problem.signature), problem.signature) == values);
    CHECK(contains(box_read(R"(["Tally","drop"] [[1],[]])", problem.signature), "no public method `drop`"));
    CHECK(contains(box_read(R"(["mean"] [[]])", problem.signature), "the first call, and no other"));
    CHECK(contains(box_read(R"(["Tally","mean"] [[1]])", problem.signature), "expected 2 values"));

    Declared bare = tally;
    bare.methods[1] = {"add", {{"word", untyped}}, untyped};
    CHECK(read_statement("p", statement_fixture("leetcode/design.txt"), bare).signature == problem.signature);
    CHECK(read_statement("p", "Pick a word randomly.\n" + statement_fixture("leetcode/design.txt"), tally)
              .random_results);
}

TEST_CASE("a promise is about the input, and not the task") {
    const std::vector<std::string> promises = {"Given an array nums of distinct integers, return their sum.",
                                               "k is one of 1, 5 and 7.",
                                               "You may assume that k is small, i.e. under 9."};
    const std::string task =
        " Given nums, return true if it is sorted. A lamp is lit if there is at least one match."
        " You may assume that the shop has an infinite supply. You may assume that the yard is walled in.";
    CHECK(page_with("[1], 2", "3", {sum_up}, joined(promises, " ") + task).promises == promises);
}

TEST_CASE("a LeetCode case file may be in any of the site's forms") {
    for (const std::string text :
         {"Example 1:\n\nInput: nums = [1,2], k = 3\nOutput: 4\nExplanation: 1 + 3 = 4\n[1, 3]",
          "# a comment\n0)\n[1,2]\n3\nOutput: 4", "target_case: 0\n\ninput:\n[1,2]\n3\noutput:\n4\n",
          "input:\n[1,2]\n3\noutput: 4", "**Input:** nums = [1,2], k = 3\n**Output:** 4",
          ("Wrong Answer\n12 / 50 testcases passed\nEditorial\nInput\nnums =\n[1,2]\nk =\n3\n\nUse "
           "Testcase\nStdout\n7\n8\nOutput\n9\nExpected\n4"),
          "Input\nUse Testcase\nnums =\n[1,2]\nk =\n3\nOutput\n[9,...\nExpected\n4",
          "  ✘ Wrong Answer\n  ✘ Testcase: [1,2]\n3\n  ✘ Answer: 9\n  ✘ Expected Answer: 4\n  ✘ Stdout:",
          "输入\nnums =\n[1,2]\nk =\n3\n输出\n9\n预期结果\n4"}) {
        INFO(text);
        CHECK(box_read(text) == "[[1, 2], 3] -> 4");
    }
    for (const std::string text :
         {"[1]\n2\n[]\n3\n", "[1], 2\n[], 3", "[1]\\n2\\n\n[]\\n3", "0)\n[1]\n2\n1)\n[]\n3",
          "input:\n[1]\n2\noutput:\n\ninput:\n[]\n3\noutput:"})
        CHECK(box_read(text) == "[[1], 2]; [[], 3]");
}

TEST_CASE("a mistake in a LeetCode case file is never passed over") {
    CHECK(box_read("[1]\n2\n[3]") == "c:3:1: c 2: expected 2 values (nums, k), found 1");
    CHECK(box_read("[1,x]\n2") == "c:1:4: c: nums: expected an int, found `x`");
    CHECK(contains(box_read("Wrong Answer\nInput\n[1]\n2\nOutput\n9"), "this Output is the wrong one"));
    CHECK(contains(
        box_read("5\nOutptu: 6", signature_of("s", {"Solution", {{"f", {{"n", lc_int}}, lc_int}}}, leetcode)),
        "`Outptu`"));
    CHECK(contains(box_read("Input: [1], 2\nOutput: 3\nExplanation: So.\n\n[4]\n5"),
                   "| c:5: this is read as prose"));
    CHECK(box_read("# nothing").starts_with("c:1:1: no case in this file"));
}

TEST_CASE("a LeetCode case among prose is run, or else warned of") {
    const auto below_one = [](const std::string& text) {
        return box_read("Input: [1], 2\nOutput: 3\n" + text);
    };
    for (const char* text :
         {"Explanation: So.\nnums = [4], k = 5\nOutput: 6", "Explanation: So.\n\n[4]\n5\nExpected: 6",
          "2. Input: [4], 5\nOutput: 6", "Explanation: So.\nThe large one, Input: [4], 5 Output: 6",
          "Note:\nMine.\n[4], 5\nOutput: 6"})
        CHECK(below_one(text) == "[[1], 2] -> 3; [[4], 5] -> 6");
    for (const char* text : {"My own test: [4], 5 -> 6", "Now try [4], 5 Output: 6"})
        CHECK(below_one(text).starts_with("[[1], 2] -> 3 | c:3: this is read as prose"));
    CHECK(below_one("Explanation: It is this: [4]\n[4,5]") == "[[1], 2] -> 3");
}

TEST_CASE("a page that has lost a piece is read or refused") {
    std::mt19937 random(22);
    int refused = 0;
    for (const std::string name : {"page.html", "vscode.txt", "jetbrains.txt", "leetgo.md"}) {
        for (int i = 0; i < 100; ++i) {
            std::string text = statement_fixture("leetcode/" + name);
            text.erase(random() % text.size(), random() % 30);
            const std::string why = refusal([&] { read_statement("p", text, {"Solution", {lit_lamps}}); });
            refused += why.starts_with("p:") ? 1 : 0;
            CHECK((why == "not refused" || why.starts_with("p:")));
        }
    }
    CHECK(refused > 0);
}
