#include "plugins/declarations.h"

#include <doctest/doctest.h>

#include "base/strings.h"

namespace tckit {
namespace {

// "Class: declaration; declaration | Class: ...", with a word for each thing that speaks against one.
std::string declared_in(std::string_view source) {
    std::vector<std::string> classes;
    for (const SourceClass& one : declared_classes(Code("f", source))) {
        std::vector<std::string> methods;
        for (const SourceMethod& method : one.methods)
            methods.push_back(
                (method.has_types ? cpp_declaration(method.signature) : method.signature.method) +
                (method.is_public ? "" : " private") + (method.is_helper ? " helper" : "") +
                (method.is_empty ? " empty" : ""));
        classes.push_back(one.name + (one.is_helper ? " helper: " : ": ") + joined(methods, "; "));
    }
    return joined(classes, " | ");
}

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
          "Sets helper: int find(int x) | Main: int step(int n) private helper; "
          "vector<long long> solve(vector<string> rows, char c, double x); "
          "long long late(long long arg0, string arg1) empty; run_test");
    CHECK(declared_in("class $CLASSNAME$ { public: $RC$ $METHODNAME$($METHODPARMS$) { } };").empty());
    CHECK(declared_in("struct Open { int of(int n) { return n; ") == "Open: int of(int n)");
}

TEST_CASE("Java's and Python's classes are found too") {
    CHECK(declared_in("package a;\npublic final class A implements B {\n"
                      "  public long[] f(String[] s, int a[]) { return null; }\n}") ==
          "A: vector<long long> f(vector<string> s, vector<int> a)");
    CHECK(declared_in(
              "'''\nclass Doc:\n'''\nclass A(object):  # it's\n    def f(self, a):\n        pass\n"
              "class B:\n    def g(self, a: tuple[str, ...], k: float) -> int:\n        return k // 2\n") ==
          "A: f empty | B: long long g(vector<string> a, double k)");
}

}  // namespace tckit
