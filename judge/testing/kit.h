// A workspace of its own for a test, and the built tckit to run in it.
#pragma once

#include <functional>

#include "testing/run.h"

namespace tckit::testing {

// A statement in TopCoder's layout. `declaration` is as in Java: "int sum(int[] values)".
// Each example is the arguments, then "Returns: …".
struct Statement {
    std::string class_name;
    std::string declaration;
    std::vector<std::string> examples;
    std::vector<std::string> constraints = {};
    std::string prose = "Return what is asked.";

    std::string text() const;
};

class Kit : public Scratch {
public:
    // Added to the environment of each run. It starts with a cache that all tests share, and with
    // no precompiling, which would outlive the test.
    std::vector<std::string> environment;

    Kit();

    void add_problem(const Statement& statement, std::string_view solution) const;

    // The checkout's own problem.
    void add_knights_tour() const;

    // From now on, a cache that no other test has used.
    void use_own_cache() { environment.push_back("XDG_CACHE_HOME=" + path(".cache")); }

    Invocation invocation(std::vector<std::string> words, std::string input = "") const;
    Finished tckit(std::vector<std::string> words, std::string input = "") const {
        return run(invocation(std::move(words), std::move(input)));
    }
};

// The compiler that the tests give the kit, as a shell would take it.
std::string compiler_command();

// The verdicts of the cases in `check --json`, as "AC WA AC"; that of the problem if it has no cases.
std::string verdicts_in_json(std::string_view json);

// The same, from the lines of a report.
std::string verdicts_on_screen(std::string_view report);

// The processes that have this text in their command line. Always 0 where there is no /proc.
std::size_t processes_mentioning(const std::string& text);

// Waits for up to a minute, and returns whether the condition came true.
bool eventually(const std::function<bool()>& condition);

}  // namespace tckit::testing
