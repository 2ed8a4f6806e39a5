// All that differs between the online judges, as a row of data each. Outside this table and a site's own
// reader of statements, no code asks which site a problem is from.
#pragma once

#include <span>
#include <string_view>

namespace tckit {

// How values are written.
struct Notation {
    char open;  // of an array
    char close;
    std::string_view separator;
    char char_quote;
    bool is_json;  // a backslash escapes as in JSON; otherwise it takes the next character as it is
};

// Parts of the marks on the lines around the code that an editor's tool submits.
struct CodeMarkers {
    std::string_view begin;
    std::string_view end;
};

struct Site {
    std::string_view name;   // in JSON
    std::string_view title;  // for people
    Notation notation;
    int first_example;             // the number that a statement gives it
    std::string_view usual_class;  // "" if each statement names its own
    bool has_test_box;             // where a user may paste an input, one value a line

    // Unless the statement says otherwise.
    double time_s;
    double interpreted_time_s;
    int memory_mb;
    double tolerance;

    // How a solution is surrounded and run.
    bool has_prelude;       // implicit includes, imports and node classes, and the newest C++
    bool passes_tuples;     // to Python, in place of lists
    bool shares_a_process;  // all tests run in one
    bool sanitizes;         // C++ is judged under AddressSanitizer

    // What is submitted, if a file has such marks.
    std::span<const CodeMarkers> markers;
};

extern const Site topcoder;
extern const Site leetcode;

std::span<const Site* const> all_sites();

}  // namespace tckit
