// Python and Java, against starting the interpreter or the JDK's tools by hand.
#include "bench/bench.h"
#include "process/command.h"
#include "testing/kit.h"

namespace bench {
namespace {

constexpr const char* gap_in_python =
    "class Gap:\n    def widest(self, marks):\n        return max(marks) - min(marks)\n";

constexpr const char* gap_in_cpp = R"(#include <algorithm>
#include <vector>
struct Gap {
    int widest(std::vector<int> marks) {
        std::sort(marks.begin(), marks.end());
        return marks.back() - marks[0];
    }
};
)";

// With the `main` that a contestant would add to run five examples, or one.
constexpr const char* gap_in_java = R"(import java.util.*;
public class Gap {
    public int widest(int[] marks) {
        Arrays.sort(marks);
        return marks[marks.length - 1] - marks[0];
    }
    public static void main(String[] words) {
        for (int i = 0; i < (words.length == 0 ? 5 : 1); ++i)
            if (new Gap().widest(new int[] {3, 9, 4}) != 6) System.exit(1);
    }
}
)";

class GapDesk : public tckit::testing::Kit {
public:
    explicit GapDesk(std::size_t cases) : cases_(cases) {
        use_own_cache();
        const tckit::testing::Statement statement = {
            "Gap",
            "int widest(int[] marks)",
            {5, "{3, 9, 4}\nReturns: 6"},
            {"marks will contain between 1 and 20 elements, inclusive.",
             "Each element of marks will be between 0 and 1,000, inclusive."}};
        write("cases/Gap/statement.txt", statement.text());
        std::string more;
        for (std::size_t i = 5; i < cases; ++i)
            more += "{0, " + std::to_string(i) + "}\nReturns: " + std::to_string(i) + "\n";
        if (!more.empty()) write("cases/Gap/many.txt", more);
    }

    void check() const {
        const std::string all = std::to_string(cases_);
        require(tckit::contains(tckit({"check"}).out, all + " of " + all + " passed"), "every case passes");
    }

    // The words are the script's arguments.
    void shell(const std::string& script, tckit::Words words = {}) const {
        words.insert(words.begin(), {"sh", "-c", script, "sh"});
        require(tckit::testing::run({words, path()}).status == 0, script);
    }

    void in_turn(std::size_t count, tckit::Words words) const {
        shell("i=0; while [ $i -lt " + std::to_string(count) + " ]; do \"$@\" || exit; i=$((i + 1)); done",
              std::move(words));
    }

private:
    std::size_t cases_;
};

// Both sides get the interpreter itself: a version manager's shim would flatter us.
std::string real_python() {
    const std::string named = tckit::environment_variable("TCKIT_PYTHON");
    tckit::Words words = tckit::command_words(named.empty() ? "python3" : named);
    words.insert(words.end(), {"-c", "import sys; print(end=sys.executable)"});
    std::string path = tckit::testing::run({words}).out;
    require(!path.empty(), "there is a Python");
    return path;
}

std::string jdk_tool(const std::string& name) {
    const std::string home = tckit::environment_variable("JAVA_HOME");
    return home.empty() ? name : home + "/bin/" + name;
}

void time_python() {
    const std::string python = real_python();
    GapDesk desk(200);
    desk.environment.push_back("TCKIT_PYTHON=" + python);
    desk.write("solution/Gap.py", gap_in_python);
    desk.write("by_hand.py", gap_in_python + std::string("assert Gap().widest((3, 9, 4)) == 6\n"));
    const auto by_hand = [&] { desk.in_turn(200, {python, "by_hand.py"}); };
    desk.check();
    const std::vector<double> ms = medians_ms(5, {[&] { desk.check(); }, by_hand});
    report("Python, 200 isolated cases", ms[0], "an interpreter for each", ms[1], "5x faster");

    GapDesk hunter(5);
    hunter.environment.push_back("TCKIT_PYTHON=" + python);
    hunter.write("solution/Gap.cpp", gap_in_cpp);
    hunter.write("cases/Gap/reference.py", gap_in_python);
    const auto hunt = [&] {
        require(tckit::contains(hunter.tckit({"stress", "Gap", "--count", "1000", "--seed", "1"}).out,
                                "1000 inputs, all compared"),
                "every input is compared");
    };
    hunt();
    report("Python reference, 1,000 inputs", medians_ms(3, {hunt})[0], "an interpreter for each", 5 * ms[1],
           "300 inputs a second");
}

void time_java() {
    const GapDesk desk(5);
    int edits = 0;
    const auto edit = [&] {
        desk.write("solution/Gap.java", gap_in_java + ("// edit " + std::to_string(++edits) + "\n"));
    };
    const auto by_hand = [&] {
        desk.shell(R"("$1" -d by-hand solution/Gap.java && "$2" -cp by-hand Gap)",
                   {jdk_tool("javac"), jdk_tool("java")});
    };
    edit();
    desk.check();
    std::vector<double> ms = medians_ms(7, {edit, [&] { desk.check(); }, by_hand});
    report("Java, edit to verdict", ms[1], "javac and java by hand", ms[2], "no slower");

    const GapDesk many(200);
    many.write("solution/Gap.java", gap_in_java);
    many.check();
    ms = medians_ms(3, {[&] { many.check(); },
                        [&] {
                            desk.in_turn(200, {jdk_tool("java"), "-cp", "by-hand", "Gap", "one"});
                        }});
    report("Java, 200 isolated cases", ms[0], "a JVM for each", ms[1], "2x faster");
}

const Group languages_group("languages", [] {
    time_python();
    time_java();
});

}  // namespace
}  // namespace bench
