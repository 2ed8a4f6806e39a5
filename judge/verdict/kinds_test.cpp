// LeetCode's kinds of problem, each in all three languages.
#include "problem/kinds.h"
#include "base/lists.h"
#include "verdict/testing.h"

namespace tckit::testing {
namespace {

constexpr Type an_int = {Scalar::Int};
constexpr Type ints = {Scalar::Int, 1};
constexpr Type a_list = {Scalar::ListNode};
constexpr Type a_tree = {Scalar::TreeNode};
constexpr Type nothing = {Scalar::Void};

Problem asking(std::vector<Parameter> params, Type returns, const Kind* kind = &kinds::plain) {
    Problem problem;
    problem.signature = {"Solution", "f", std::move(params), returns, &leetcode, kind};
    return problem;
}

// Each is "ARGUMENT; ARGUMENT = RESULT".
std::vector<Case> cases_for(const Problem& problem, const Words& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += "Input:\n";
        for (const char c : line) text += c == ';' ? "\n" : c == '=' ? "\nOutput:" : std::string(1, c);
        text += "\n\n";
    }
    return read_cases("cases", text, problem.signature);
}

struct Solutions {
    std::string cpp, python, java;
};

// Each phrase must be in the account of the trial, and the first at its start.
void expect_of_all(const Problem& problem, const Words& cases, const Solutions& solutions,
                   const Words& phrases) {
    Courtroom room;
    for (const std::string& extension : runnable_extensions("LeetCode's kinds")) {
        const std::string& text = extension == ".cpp"  ? solutions.cpp
                                  : extension == ".py" ? solutions.python
                                                       : solutions.java;
        if (text.empty()) continue;
        const std::string account =
            account_of(room.judged(problem, cases_for(problem, cases), "a" + extension, text));
        INFO(extension, " ", account);
        CHECK(account.starts_with(phrases[0]));
        for (const std::string& phrase : phrases) CHECK_MESSAGE(contains(account, phrase), phrase);
    }
}

Problem tally_problem() {
    Problem problem;
    problem.signature = design_signature("Tally",
                                         {{"Tally", {{"start", ints}}, nothing},
                                          {"add", {{"n", an_int}}, nothing},
                                          {"at", {{"i", an_int}}, an_int}},
                                         leetcode);
    return problem;
}

}  // namespace

TEST_CASE("a void method's result is its first argument, and a difference has its path") {
    expect_of_all(
        asking({{"board", {Scalar::Char, 2}}}, nothing, &kinds::in_place),
        {R"([["a","b"]] = [["b","a"]])", R"([["a"],["c","d"]] = [["a"],["c","d"]])"},
        {"struct Solution { void f(vector<vector<char>>& b) { swap(b.back()[0], b.back()[1]); } };",
         "class Solution:\n def f(self, b: List[List[str]]): b[-1].reverse()\n",
         "class Solution { void f(char[][] b) { var r = b[b.length - 1]; char c = r[0]; r[0] = r[1]; "
         "r[1] = c; } }"},
        {"AC WA: first difference at [1][0]"});
}

TEST_CASE("only the first k elements count, and k must be within the array") {
    Problem problem = asking({{"nums", ints}}, an_int, &kinds::first_k);
    problem.any_order.outer = Order::Free;
    expect_of_all(
        problem, {"[2,7,9] = [7,2]", "[1,5] = [5]", "[3] = [3]"},
        {"struct Solution { int f(vector<int>& a) { return a[0]; } };",
         "class Solution:\n def f(self, a): return a[0]\n",
         "class Solution { public int f(int[] a) { return a[0]; } }"},
        {"AC WA: in any order, 5 is missing and 1 is one too many WA: returned 3, but nums has 1 element"});
}

TEST_CASE("a node may be given by its value, to a file that has old nodes of its own") {
    expect_of_all(
        asking({{"root", a_tree}, {"p", an_int, Passing::NodeByValue}}, a_tree, &kinds::node_value),
        {"[1,2,3,null,null,4]; 3 = 4", "[1,2]; 2 = 2", "[1]; 1 = null"},
        {"struct TreeNode { int val; TreeNode *left, *right; TreeNode(int x) : val(x) {} };\n"
         "struct Solution { TreeNode* f(TreeNode*, TreeNode* p) { return p->left; } };",
         "class TreeNode:\n def __init__(self, x): self.val, self.left, self.right = x, None, None\n"
         "class Solution:\n def f(self, root, p): return p.left\n",
         "class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }\n"
         "class Pair { Pair() {} }\n"
         "class Solution { TreeNode f(TreeNode root, TreeNode p) { new Pair(); return p.left; } }"},
        {"AC WA AC"});
    CHECK_THROWS_WITH(
        cases_for(asking({{"root", a_tree}, {"p", an_int, Passing::NodeByValue}}, an_int), {"[1]; 8 = 1"}),
        doctest::Contains("cases:1:1: cases: the case has no node with the value 8"));
}

TEST_CASE("a list may be withheld or tied in a cycle, and a result with a cycle is a verdict") {
    expect_of_all(asking({{"head", a_list, Passing::Withheld},
                          {"node", an_int, Passing::NodeByValue},
                          {"pos", an_int, Passing::CycleAt}},
                         nothing, &kinds::in_place),
                  {"[4,5,1]; 5; -1 = [4,1]", "[4,5,1,7,8]; 4; 2 = []"},
                  {"struct Solution { void f(ListNode* n) { *n = *n->next; } };",
                   "class Solution:\n def f(self, n): n.val, n.next = n.next.val, n.next.next\n",
                   "class Solution { void f(ListNode n) { n.val = n.next.val; n.next = n.next.next; } }"},
                  {"AC RE: the resulting list has a cycle"});
}

TEST_CASE("a tree may share its subtrees, but not hold itself") {
    expect_of_all(
        asking({{"t", a_tree}}, a_tree),
        {"[1,2,null,3] = [1,2,2,3,null,3]", "[0,2,null,3] = []", "[1,2] = [1,2,2,null,null,null,5]"},
        {"struct Solution { TreeNode* f(TreeNode* t) { t->right = t->left;\n"
         "  if (t->val == 0) t->left->left = t->left->right = t;\n return t; } };",
         "class Solution:\n def f(self, t):\n  t.right = t.left\n  if t.val == 0: t.left.left = t.left.right "
         "= t\n  return t\n",
         "class Solution { TreeNode f(TreeNode t) { t.right = t.left;\n"
         "  if (t.val == 0) t.left.left = t.left.right = t;\n return t; } }"},
        {"AC RE: the resulting tree has a cycle WA: first difference at root.right.right"});
}

TEST_CASE("a design problem's failure is named by its call") {
    expect_of_all(
        tally_problem(),
        {R"(["Tally","add","at"]; [[[5]],[6],[1]] = [null,null,6])",
         R"(["Tally","at","at"]; [[[5,6]],[0],[1]] = [null,5,7])",
         R"(["Tally","add","at","at"]; [[[]],[6],[3],[0]] = [null,null,0,6])"},
        {"struct Tally { vector<int>& a; Tally(vector<int>& s) : a(s) {}\n"
         "  void add(int n) { a.push_back(n); } int at(int i) { return a.at(i); } };",
         "class Tally:\n def __init__(self, s): self.a = s\n def add(self, n): self.a.append(n)\n"
         " def at(self, i): return self.a[i]\n",
         "package mine;\nclass Outer { class Tally { List<Integer> a; Tally(List<Integer> s) { a = s; }\n"
         "  void add(int n) { a.add(n); } int at(int i) { return a.get(i); } } }"},
        {"AC WA: call 2, at(1) RE: call 2, at(3): uncaught exception"});
    expect_of_all(tally_problem(), {R"(["Tally"]; [[[]]] = [null])"},
                  {"struct Tally { Tally(vector<int>) {} void add(int) {} };",
                   "class Tally:\n def __init__(self, s): pass\n def add(self, n): pass\n",
                   "class Tally { Tally(int[] s) {} void add(int n) {} }"},
                  {"CE", "Tally has no method named at"});
}

TEST_CASE("a global that is not reset fails once the cases share a process") {
    expect_of_all(
        asking({{"n", an_int}}, an_int), {"0 = 0", "2 = 2", "3 = 3", "4 = 4"},
        {"#if __cplusplus > 201703L\nint sum;\n#endif\nstruct Solution { int f(int n) { return sum += n; } "
         "};",
         "class Solution:\n seen = []\n def f(self, n):\n  self.seen.append(n)\n  return sum(self.seen)\n",
         "class Solution { static int sum; int f(int n) { return sum += new Pair<>(n, 0).getKey(); } }"},
        {"AC AC WA: only after the earlier cases [a global or static is not reset", "] AC"});
    expect_of_all(asking({{"n", an_int}}, an_int), {"1 = 1", "2 = 2", "3 = 3"},
                  {"", "left = [0, 0]\nclass Solution:\n def f(self, n): return n + left.pop()\n", ""},
                  {"AC AC RE: only after the earlier cases: uncaught exception IndexError"});
}

TEST_CASE("Python has LeetCode's names, and its results are not rounded") {
    expect_of_all(asking({{"n", an_int}}, an_int), {"3 = 3", "4 = 2"},
                  {"",
                   "class Solution:\n @cache\n def f(self, n: Optional[int]):\n"
                   "  assert pow(2, 3, 5) == Counter('aaa')['a'] == sub(4, 1) < inf and random.random() < 1\n"
                   "  return 2.5 if n == 4 else bisect.bisect([1, 2, 3], n)\n",
                   ""},
                  {"AC RE: returned the float 2.5, which is no int"});
}

TEST_CASE("Python's results have the types that LeetCode takes") {
    const auto expect = [](Type type, const std::string& right, const Words& results,
                           const std::string& account) {
        Words cases;
        for (std::size_t at = 0; at < results.size(); ++at)
            cases.push_back(std::to_string(at) + " = " + right);
        const std::string own =
            "class Own:\n val, next = 1, None\nSite = ListNode\nclass ListNode(Own): pass\n";
        expect_of_all(
            asking({{"n", an_int}}, type), cases,
            {"", own + "class Solution:\n def f(self, n): return [" + joined(results, ", ") + "][n]\n", ""},
            {account});
    };
    expect(an_int, "2", {"2", "2.0"}, "AC RE: returned the float 2.0, which is no int");
    expect({Scalar::Boolean}, "true", {"True", "'false'"},
           "AC RE: returned the str 'false', which is no boolean");
    expect(ints, "[1]", {"(1,)", "{1}", "map(int, '1')", "{1: 0}", "{0: 1}.values()", "[1.0]"},
           "AC AC AC RE: returned the dict {1: 0}, which is no int[] RE: returned the dict_values "
           "dict_values([1]), "
           "which is no int[] RE: returned the float 1.0, which is no int");
    expect({Scalar::String, 1}, R"(["a"])", {"'a'"}, "RE: returned the str 'a', which is no String[]");
    expect(a_list, "[1]", {"Site(1)", "Site('1')", "ListNode()", "Own()"},
           "AC AC RE: returned a ListNode of the file's own class, and the site takes only its own RE: "
           "returned the Own <");
    expect({Scalar::String}, R"("ListNode{val: 1, next: None} TreeNode{val: 5, left: None, right: None}")",
           {"f'{Site(1)} {TreeNode(5)}'"}, "AC");
}

TEST_CASE("a Python solution's helpers take the types that they declare") {
    Courtroom court;
    const Problem problem =
        asking({{"nums", {Scalar::Long, 1}}, {"grid", {Scalar::String, 2}}}, {Scalar::Long, 1});
    const std::vector<Case> cases =
        cases_for(problem, {R"([5]; [["a"]] = [5,97])", R"([4000000000]; [["a"]])"});
    std::vector<Source> references = {
        court.source("r.cpp",
                     "struct Solution { vector<int> f(vector<int>& a, vector<vector<char>>& g) { return "
                     "{a[0], g[0][0]}; } };")};
    if (has_tool("javac", "a Java reference"))
        references.push_back(court.source(
            "r.java",
            "class Solution { int[] f(int[] a, char[][] g) { return new int[] {a[0], g[0][0]}; } }"));
    for (const Source& source : references) {
        Callable reference(Courtroom::builder(), source, reference_entry(problem.signature), {}, 1);
        REQUIRE(reference.build().errors == "");
        CHECK(reference.call(cases[0].args, 0).results == Arguments{cases[0].expected.value()});
        CHECK(reference.call(cases[1].args, 0).fault.value().cause ==
              "it takes int[], which cannot hold this input");
    }
}

TEST_CASE("a design problem's own code may be C++, with Items") {
    Courtroom court;
    const Problem problem = tally_problem();
    const Case one = cases_for(problem, {R"(["Tally","at"]; [[[5,3]],[1]] = [null,4])"})[0];
    const Source source = court.source("own.cpp", R"(
string check(vector<string> calls, vector<vector<Item>> arguments, vector<Item> received) {
    return calls[1] + to_string(arguments[0][0].as<vector<int>>()[1] + received[1].as<int>()) + (received[0] == Item() ? "!" : "");
}
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64&, double scale) {
    calls.push_back(scale < 1 ? "add" : "sub");
    arguments.push_back({Item(9LL)});
})");
    Callable checker(Courtroom::builder(), source, checker_entry(problem.signature, false), {}, 1);
    REQUIRE(checker.build().errors == "");
    CHECK(checker.ask({one.args[0], one.args[1], one.expected.value()}, 0, "")[0].strings()[0] == "at7!");

    Callable generator(Courtroom::builder(), source, generator_entry(problem.signature), {}, 1);
    REQUIRE(generator.build().errors == "");
    Arguments inputs = {one.args[0], one.args[1], Value({Scalar::Long}), Value({Scalar::Double})};
    inputs[2].integers() = {1};
    inputs[3].doubles() = {0};
    CHECK(generator.call(inputs, 0).results ==
          cases_for(problem, {R"(["Tally","at","add"]; [[[5,3]],[1],[9]])"})[0].args);
    inputs[3].doubles() = {1};
    CHECK(generator.call(inputs, 0).fault.value().cause == "returned a call that fits no method");
}

TEST_CASE("code that needs more than this machine has gets a hint, or runs") {
    Courtroom court;
    const Problem problem = asking({{"n", an_int}}, an_int);
    const std::vector<std::tuple<std::string, std::string, std::string>> needs = {
        {".cpp",
         "struct Solution { int f(int n) {\n auto g = [](this auto&&, int k) { return k; };\n return g(n); } "
         "};",
         "hint: `this auto` needs a newer compiler"},
        {".py", "class Solution:\n def f(self, n): return SortedList([n])[0]\n", "[install sortedcontainers"},
        {".java", "class Solution { int f(int n) { return List.of(n).getLast(); } }",
         "hint: this may need JDK 21"}};
    for (const std::string& runnable : runnable_extensions("hints"))
        for (const auto& [extension, text, hint] : needs) {
            if (extension != runnable) continue;
            const std::string account =
                account_of(court.judged(problem, cases_for(problem, {"1 = 1"}), "a" + extension, text));
            CHECK_MESSAGE((account == "AC" || contains(account, hint)), account);
        }
}

TEST_CASE("a design problem's own code may be Python, and a generator's calls must fit") {
    if (!has_tool("python3", "a design problem's own code")) return;
    Courtroom court;
    const Problem problem = tally_problem();
    const Case one = cases_for(problem, {R"(["Tally","at"]; [[[5]],[0]] = [null,4])"})[0];
    court.write("cases/checker.py",
                "def check(calls, arguments, received):\n return str((calls, arguments, received))\n");
    CHECK(account_of(
              court.judged(problem, {one}, "a.py",
                           "class Tally:\n def __init__(self, s): pass\n add = at = lambda self, i: 7\n")) ==
          "WA: (['Tally', 'at'], [[[5]], [0]], [None, 7])");

    const Source source = court.source("generator.py",
                                       "def generate(calls, arguments, random, scale):\n"
                                       " return calls + ['add'], arguments + [[9] * int(scale)]\n");
    Callable generator(Courtroom::builder(), source, generator_entry(problem.signature), {}, 1);
    const auto at_scale = [&](double scale) {
        Arguments inputs = {one.args[0], one.args[1], Value({Scalar::Long}), Value({Scalar::Double})};
        inputs[2].integers() = {1};
        inputs[3].doubles() = {scale};
        return generator.call(inputs, 0);
    };
    CHECK(at_scale(1).results == cases_for(problem, {R"(["Tally","at","add"]; [[[5]],[0],[9]])"})[0].args);
    CHECK(contains(at_scale(2).fault.value().cause, "fits no method"));
}

TEST_CASE("a filter answers a batch from one process, unless it crashes or remembers") {
    Courtroom court;
    Problem problem = asking({{"n", an_int}}, an_int);
    problem.signature.site = &topcoder;
    const auto answers = [&](const Source& source, const std::vector<std::int64_t>& numbers) {
        std::vector<Arguments> inputs;
        for (const std::int64_t number : numbers) {
            Value value(an_int);
            value.integers() = {number};
            inputs.push_back({value});
        }
        std::string text;
        for (const Value& answer :
             Callable(Courtroom::builder(), source, filter_entry(problem.signature), {}, 1)
                 .ask_all(mapped(inputs, [](const Arguments& one) { return &one; }), 0))
            text += std::to_string(answer.integers()[0]);
        return text;
    };
    // Each process that starts leaves a mark. 0 crashes it, and it remembers 7.
    const std::string marks = court.path("marks");
    std::vector<Source> filters = {court.source(
        "filter.cpp", "#include <cstdio>\n#include <cstdlib>\nFILE* marks = fopen(\"" + marks +
                          "\", \"a\");\n"
                          "int flushed = fputc('x', marks) + fflush(marks), seen;\n"
                          "bool valid(int n) { if (n == 0) abort();\n return n == 7 ? !seen++ : n % 2; }\n")};
    if (has_tool("python3", "a filter's batch"))
        filters.push_back(
            court.source("filter.py", "with open('" + marks +
                                          "', 'a') as marks: marks.write('x')\nseen = []\n"
                                          "def valid(n):\n seen.append(n)\n return seen.count(7) == 1 if n "
                                          "== 7 else n // n * n % 2\n"));
    for (const Source& filter : filters) {
        court.write("marks", "");
        CHECK(answers(filter, {1, 2, 3, 4, 5, 6, 9, 11}) == "10101011");
        CHECK(court.read("marks") == "xxx");  // the batch, and two answers alone
        CHECK(answers(filter, {1, 2, 3, 0, 5}) == "101");
        CHECK(answers(filter, {7, 7, 7, 7}) == "1111");
    }
}

TEST_CASE("fail-fast leaves out the cases after the first failure") {
    if (!has_tool("python3", "fail-fast")) return;
    const Problem problem = asking({{"n", an_int}}, an_int);
    const Trial trial = Courtroom().judged(problem, cases_for(problem, {"1 = 1", "2 = 0", "3 = 3", "4 = 0"}),
                                           "a.py", "class Solution:\n def f(self, n): return n\n", true);
    CHECK(account_of(trial) == "AC WA");
    CHECK(trial.not_run() == 2);
}

}  // namespace tckit::testing
