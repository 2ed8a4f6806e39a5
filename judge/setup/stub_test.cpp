#include "setup/stub.h"

#include <doctest/doctest.h>

#include "languages/table.h"
#include "statement/testing.h"

namespace tckit::testing {

TEST_CASE(
    "the placeholders of Greed's and KawigiEdit's stock templates are filled in, as a stub that is "
    "unstarted") {
    const Scratch scratch;
    const Signature signature = problem_with("", "long[] f(String[] rows, int k)").signature;
    const auto filled = [&](const std::string& name, const std::string& text) {
        const Language& language = language_named(name);
        std::string stub = solution_stub(language, signature, "", scratch.write("template", text)).text;
        CHECK_MESSAGE(
            language.outline_of("f", stub).classes.at(0).methods.at(0).progress <= Progress::AsStarted, stub);
        return stub;
    };
    const std::string greed =
        "class ${ClassName} { ${Method.ReturnType} ${Method.Name}(${Method.Params}) { return "
        "${Method.ReturnType;zeroval}; } };";
    CHECK(contains(filled("cpp", greed), "return vector<long long>();"));
    CHECK(contains(filled("java", greed), "return new long[0];"));
    CHECK(filled("python",
                 "class ${ClassName}:\n def ${Method.Name}(self, ${Method.Params}): return "
                 "${Method.ReturnType;zeroval}")
              .ends_with("(self, rows, k): return ()"));
    const std::string kawigi =
        filled("cpp",
               "struct <%:class-name%> { <%:return-type%> <%:method-name%>(<%:param-type-list%>); };\n"
               "<%:return-type%> <%:class-name%>::<%:method-name%>(<%:param-list%>) { <%:set-caret%> }\n"
               "// <%:kawigi-edit-version%>");
    CHECK(contains(kawigi, " f(vector<string>, int); };"));
    CHECK(contains(kawigi, "// tckit "));
}

TEST_CASE("a design problem gets the language's own stub, whatever the template") {
    const Scratch scratch;
    Signature box;
    box.class_name = "Box";
    box.site = &leetcode;
    box.methods.resize(2);
    box.methods[0].name = "Box";
    box.methods[1].name = "size";
    const std::string path = scratch.write("template.cpp", "class $CLASSNAME$ { $RC$ $METHODNAME$(); };");
    CHECK(contains(solution_stub(language_named("cpp"), box, "", path).text, " size("));
}

}  // namespace tckit::testing
