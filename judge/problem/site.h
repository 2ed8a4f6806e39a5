// All that differs between the online judges, as a row of data each. Outside this table and a site's own
// reader of statements, no code asks which site a problem is from.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tckit {

// What a backslash does in a string.
enum class Backslash : std::uint8_t { TakesNextCharacter, AsInJson };

// How values are written.
struct Notation {
    char open;  // of an array
    char close;
    std::string_view separator;
    char char_quote;
    Backslash backslash;
    bool wraps_arrays = false;  // a long one is shown on several lines
};

// A language that a site gives more time than the others.
struct Allowance {
    std::string_view language;  // as for --lang
    double time_s;
};

// Parts of the marks on the lines around the code that an editor's tool submits.
struct CodeMarkers {
    std::string_view begin;
    std::string_view end;
    bool may_repeat = false;  // the tool submits every such part, and not only the first
};

struct Site {
    std::string_view name;   // in JSON
    std::string_view title;  // for people
    Notation notation;
    std::string_view result_label;  // before a case's result
    int first_example;              // the number that a statement gives it
    std::string_view usual_class;   // "" if each statement names its own
    bool has_test_box;              // where a user may paste an input, one value a line

    // Unless the statement says otherwise.
    double time_s;
    Allowance longer_time;
    int memory_mb;
    double tolerance;
    bool allows_relative_error;  // as well as an absolute one
    double printed_to;        // the examples' doubles are rounded to a multiple of this; 0 if they are exact
    bool has_unordered_sets;  // "return all the paths" takes them in any order

    // How a solution is surrounded and run.
    bool imports_library;  // the standard headers, packages and modules, with no word in the source
    bool defines_nodes;    // ListNode and the like
    bool has_newest_cpp;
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
