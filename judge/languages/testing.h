// For tests that need an interpreter or a JDK.
#pragma once

#include <doctest/doctest.h>

#include <cstdio>

#include "process/command.h"
#include "testing/kit.h"

namespace tckit::testing {

// A test returns at once if this is false. With TCKIT_SKIP_NOTHING set, it has then failed.
inline bool has(bool is_there, const std::string& what, const std::string& test) {
    if (is_there) return true;
    std::printf("skipped, for lack of %s: %s\n", what.c_str(), test.c_str());
    CHECK_MESSAGE(environment_variable("TCKIT_SKIP_NOTHING").empty(), what, " is missing");
    return false;
}

inline bool has_tool(const std::string& name, const std::string& test) {
    const bool is_in_jdk = name == "javac" && !environment_variable("JAVA_HOME").empty();
    return has(is_in_jdk || !find_program(name).empty(), name, test);
}

// A workspace whose solutions are in one language.
class LanguageKit : public Kit {
public:
    explicit LanguageKit(std::string extension) : extension_(std::move(extension)) {
        if (!python().empty()) environment.push_back("TCKIT_PYTHON=" + python());
    }

    void add(const Statement& statement, std::string_view solution) const {
        write("cases/" + statement.class_name + "/statement.txt", statement.text());
        write("solution/" + statement.class_name + extension_, solution);
    }

    std::string verdicts() const { return verdicts_in_json(tckit({"check", "--json"}).out); }

private:
    // Past any version manager's shim, which is slow to start.
    static const std::string& python() {
        static const std::string path =
            find_program("python3").empty() || !environment_variable("TCKIT_PYTHON").empty()
                ? ""
                : run({{"python3", "-c", "import sys; print(end=sys.executable)"}}).out;
        return path;
    }

    std::string extension_;
};

}  // namespace tckit::testing
