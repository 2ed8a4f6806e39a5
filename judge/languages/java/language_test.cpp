#include "languages/java/language.h"

#include "languages/testing.h"

namespace tckit::testing {
namespace {

const Statement twice = {"Twice", "String of(String s)", {"\"a\"\nReturns: \"aa\""}};
constexpr std::string_view twice_class =
    "class Twice {\n    public String of(String s) { return s + s; }\n}\n";

}  // namespace

TEST_CASE("a Java file may have any name and a package, and is packed as TopCoder needs it") {
    if (!has_tool("javac", "packing Java")) return;
    LanguageKit kit(".java");
    kit.environment.insert(kit.environment.end(), {"LC_ALL=C", "_JAVA_OPTIONS=-XX:+UseG1GC"});
    kit.add(twice, twice_class);
    const Finished hidden = kit.tckit({"pack", "Twice"});
    CHECK(hidden.status == 1);
    CHECK(contains(hidden.err, "1 of 1 passed"));
    CHECK(contains(hidden.err, "the class Twice is not public"));

    const std::string path = kit.write("old tries/d\xC3\xA9j\xC3\xA0 2.java",
                                       "\xEF\xBB\xBFpackage srm.div2;\r\npublic " + std::string(twice_class));
    const Finished packed = kit.tckit({"pack", path});
    INFO(packed.err);
    CHECK(packed.out == "public " + std::string(twice_class));
}

TEST_CASE("pack names what javac 11 would refuse") {
    if (!has_tool("javac", "packing new Java")) return;
    const LanguageKit kit(".java");
    kit.add(twice, "public " + std::string(twice_class) + "public class Other {}\n");
    const Finished packed = kit.tckit({"pack", "Twice"});
    CHECK(packed.status == 0);
    CHECK(contains(packed.err, "Twice.java:4: note: TopCoder ran javac 11 on Twice.java"));

    kit.add(twice,
            "public class Twice { record Pair(int a) {} public String of(String s) { return s + s; } }");
    CHECK(contains(kit.tckit({"pack", "Twice"}).err, "class record"));
}

TEST_CASE("Java's numbers and dates do not depend on the user's locale and time zone") {
    if (!has_tool("javac", "Java's locale")) return;
    LanguageKit kit(".java");
    kit.environment.insert(kit.environment.end(), {"LC_ALL=de_DE.UTF-8", "TZ=Asia/Tokyo"});
    kit.add({"Twice", "String of(String s)", {"\"a\"\nReturns: \"en 0.5 00\""}},
            "import java.util.*;\npublic class Twice { public String of(String s) {\n"
            "return String.format(\"%s %.1f %tH\", Locale.getDefault().getLanguage(), 0.5, 0L); } }\n");
    CHECK(kit.verdicts() == "AC");
}

TEST_CASE("a missing JDK is the kit's trouble, and no verdict") {
    LanguageKit kit(".java");
    kit.add(twice, twice_class);
    kit.environment.push_back("JAVA_HOME=" + kit.path());
    const Finished done = kit.tckit({"check"});
    CHECK(done.status == 2);
    CHECK(contains(done.err, "install a JDK, 11 or later"));
}

}  // namespace tckit::testing
