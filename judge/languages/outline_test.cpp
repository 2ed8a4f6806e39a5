#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "languages/table.h"

namespace tckit {
namespace {

Outline outline_in(const std::string& language, std::string_view source) {
    return language_named(language).outline_of("f", source);
}

std::string head_text(const Method& method) {
    const auto spelled = [](Type type) { return type == untyped ? "?" : name_of(type); };
    std::vector<std::string> params;
    params.reserve(method.params.size());
    for (const Parameter& param : method.params) params.push_back(spelled(param.type) + " " + param.name);
    return spelled(method.returns) + " " + method.name + "(" + joined(params, ", ") + ")" +
           (method.foreign_type.empty() ? "" : " has " + method.foreign_type);
}

// "Class: head; head | Class: ...", with a word for each thing that speaks against one.
std::string declared_in(std::string_view source, const std::string& language = "cpp") {
    std::vector<std::string> classes;
    for (const SourceClass& one : outline_in(language, source).classes) {
        std::vector<std::string> methods;
        methods.reserve(one.methods.size());
        for (const SourceMethod& method : one.methods)
            methods.push_back(head_text(method) + (method.is_public ? "" : " private") +
                              (method.is_helper ? " helper" : "") +
                              (method.progress == Progress::Empty ? " empty" : ""));
        classes.push_back(one.name + (one.is_helper ? " helper: " : ": ") + joined(methods, "; "));
    }
    return joined(classes, " | ");
}

bool is_unstarted(const std::string& language, const std::string& source) {
    return outline_in(language, source).classes.at(0).methods.back().progress <= Progress::AsStarted;
}

const std::string cpp_sample = R"(struct Solution {
    Solution(int k) : k_(k), seen_{} {}
    ~Solution() {}
    function<int(int)> f;
    bool operator()(int x) const { return x; }
    [[nodiscard]] vector<vector<char>> a(ListNode *head, const std::vector<bool>& b, int depth = 0) { return g(); }
    __attribute__((hot)) void b(void) {}
    Node* c(map<int, int> m, int64 n);
};
Node* Solution::c(map<int, int> counts, int64 total) { })";

const std::string java_sample = R"(package a;
public class Outer {
    public static void main(String[] args) { String s = """
        class Quoted { }"""; }
    class Solution<T> {
        record Point(int x) {}
        Solution() {}
        @Override @SuppressWarnings("all") public List<List<Integer>> a(final char[][] g, int b[], TreeNode t) throws E { return h(); }
        boolean h() { return true; }
    }
})";

const std::string python_sample = R"(
"""
class Doc:
"""
class Solution: pass
class Sets:  # if 0, it's /*
    half = {i: i//2 for i in range(9)}
class Solution(object):
    def __init__(self, k: "int"): self.k = k
    @staticmethod
    def a(head: Optional['ListNode'], g: list[List["str"]],
  t: TreeNode | None, memo={}) -> typing.List[bool]:
        def inner(x): pass
# a comment at the margin
        return \
[]
    def b(s, n, rows):
        """
        :type n: int
        :rtype: List[float]
        """
    def c(self, root: 'Node', *rest): root.x = 1
    def _d(self, s: tuple[str, ...]): return s
def bare(n): return 0
)";

}  // namespace

TEST_CASE("a C++ source's classes and signatures are found through aliases, macros and comments") {
    CHECK(declared_in(R"(
        #define LL long long
        #define REP(i, n) for (int i = 0; i < n; ++i)
        typedef std::vector<LL> VL;
        using VS = vector <string>;
        // class Commented { };
        #if 0
        class Dead { it's };
        #endif
        class Forward;
        const char* text = "class Quoted { };";
        template <class T> T twice(T x) { return x + x; }
        struct Sets { int find(int x) { return find(x); } };
        class Main : public Base {
            struct Inner { int of(int) { return 0; } };
            int step(int n) { return n; }
        public:
            Main() {}
            Sets sets;
            static VL Main::solve(const VS& rows, char c, double x = 1) { REP(i, 3) { step('}'); } }
            auto late(int64_t, string) -> long long { }
            void run_test(int n);
        };)") ==
          "Sets helper: int find(int x) | Main: int step(int n) private helper; void Main() empty; "
          "long[] solve(String[] rows, char c, double x); long late(long arg0, String arg1) empty; void "
          "run_test(int n)");
    CHECK(declared_in("class $CLASSNAME$ { public: $RC$ $METHODNAME$($METHODPARMS$) { } };").empty());
    CHECK(declared_in("struct Open { int of(int n) { return n; ") == "Open: int of(int n)");
}

TEST_CASE("each language finds its own methods, with every type") {
    CHECK(declared_in(cpp_sample) ==
          "Solution: void Solution(int k); char[][] a(ListNode head, boolean[] b, int depth); void b() "
          "helper empty; "
          "Node c(? counts, long total) has map<int,int> empty");
    CHECK(declared_in(java_sample, "java") ==
          "Outer:  | Solution: void Solution() empty; int[][] a(char[][] g, int[] b, TreeNode t); "
          "boolean h() private helper");
    CHECK(declared_in(python_sample, "python") ==
          "Sets:  | Solution: void Solution(long k); boolean[] a(ListNode head, String[][] g, TreeNode t, ? "
          "memo); "
          "double[] b(long n, ? rows) empty; void c(Node root); ? _d(String[] s) private");

    const Outline python = outline_in("python", python_sample);
    CHECK(head_text(python.functions.at(0)) == "? bare(? n)");
    CHECK(python.classes.at(1).methods.at(1).line == 11);
    CHECK(python.classes[1].declared().methods.at(1).params.size() == 3);
}

TEST_CASE("a class is found however its file was saved") {
    for (const char* source : {"\uFEFFclass A:\r\n\tdef f(self, n):\r\n\t\treturn n\r\n",
                               "class A:\r  def f(self, n):\r    return n",
                               "class\u00A0A:\n\u00A0\u00A0def f(self, n):\n\u00A0\u00A0\u00A0return n",
                               "# caf\xE9 \u2028class B: pass\nx = (\nclass A:\n def f(self, n): return n"})
        CHECK_MESSAGE(declared_in(source, "python") == "A: ? f(? n)", std::string(source));
    CHECK(declared_in("// C:\\\nclass A { int f(int n) { return n; } }", "java") == "A: int f(int n)");
}

TEST_CASE("only the part between a tool's markers is outlined") {
    const Outline outline = outline_in(
        "cpp", "struct ListNode {};\n// @lc code=start\nclass A {};\n// @lc code=end\nclass B {};");
    REQUIRE(outline.classes.size() == 1);
    CHECK(outline.classes[0].line == 3);
    CHECK(outline.marked == &leetcode);
    CHECK(outline_in("cpp", "// see @lc code=start\nauto s = \"@leet start\";").marked == nullptr);
}

TEST_CASE("a method is unstarted if it computes nothing") {
    const auto cpp = [](const std::string& body) {
        return is_unstarted("cpp", "typedef vector<int> VI; struct A { int f(int n) {" + body + "} };");
    };
    for (const char* body : {"", "return 0;", "int ret; return ret;", "return false;",
                             "long long r = 0; return r;", "return {};", "vector <string> r; return r;",
                             "return VI();", "return string(\"\");", "ListNode* p; return p;"})
        CHECK_MESSAGE(cpp(body), std::string(body));
    for (const char* body : {"return n;", "return 1;", "return -1LL;", "return true;", "return \"a\";",
                             "return {0, 0};", "return !0;", "return solve();", "return total;",
                             "int r = 0; while (r < 9) ++r; return r;", "return 2 * total;"})
        CHECK_FALSE_MESSAGE(cpp(body), std::string(body));
    CHECK(is_unstarted("java", "class A { List<Integer> f(int n) { return new ArrayList<>(); } }"));
    CHECK(is_unstarted("python", "class A:\n def f(self, n):\n  ret = []\n  return tuple(ret)"));
    for (const std::string value : {"f'{n}'", "True", "[0]", "[[]]"})
        CHECK_FALSE_MESSAGE(is_unstarted("python", "class A:\n def f(self, n): return " + value), value);
}

TEST_CASE("every stub declares what it was asked to, and is unstarted") {
    std::mt19937 random(1);
    const auto any_type = [&] {
        constexpr Scalar scalars[] = {Scalar::Long,    Scalar::Double,   Scalar::String,
                                      Scalar::Boolean, Scalar::ListNode, Scalar::TreeNode};
        return Type{scalars[random() % std::size(scalars)], static_cast<std::uint8_t>(random() % 4)};
    };
    for (int round = 0; round < 40; ++round) {
        const std::vector<Method> methods = {{"Box", {{"a", any_type()}}, {Scalar::Void}},
                                             {"put", {{"a", any_type()}, {"b", any_type()}}, {Scalar::Void}},
                                             {"get", {}, any_type()}};
        for (const Language* language : all_languages()) {
            const std::string stub =
                language->stub(reference_entry(design_signature("Box", methods, leetcode)));
            INFO(stub);
            const SourceClass found = language->outline_of("f", stub).classes.at(0);
            CHECK(found.declared().methods == methods);
            for (const SourceMethod& method : found.methods) CHECK(method.progress <= Progress::AsStarted);
        }
    }
}

TEST_CASE("a damaged source has an outline, with no class that it does not name") {
    std::mt19937 random(2);
    for (std::size_t round = 0; round < 1500; ++round) {
        std::string source = round % 3 == 0 ? cpp_sample : round % 3 == 1 ? python_sample : java_sample;
        for (int cut = 0; cut < 4; ++cut)
            source.replace(random() % source.size(), random() % 9, 1,
                           "(){}[]<>,;=\"'\\#:@\n "[random() % 19]);
        INFO(source);
        for (const SourceClass& one : all_languages()[round % 3]->outline_of("f", source).classes)
            CHECK(contains(source, one.name));
    }
}

}  // namespace tckit
