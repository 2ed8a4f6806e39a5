// One case, as statements and case files both write it:
//
//     [number] [Input:] [name =] value [,] ... [Returns: value]
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/scan.h"
#include "markup/document.h"
#include "problem/literal_reader.h"
#include "problem/problem.h"

namespace tckit {

struct CaseReading {
    // The part that could not be read. For Label, the case is a whole one without a result.
    enum class Stop : std::uint8_t { Argument, Label, Result, Nowhere };

    Stop stop = Stop::Argument;
    std::optional<int> number;
    Arguments args;
    std::optional<Value> expected;
    bool has_loose_label = false;  // such as "Answer:", which only a case file may have
    std::string_view text;         // from its start to the end of the file or the section
    const char* end = nullptr;     // just past the last value
    const char* args_end = nullptr;
    const char* fault_place = nullptr;
    std::string fault;
    const char* doubtful_join = nullptr;  // as in LiteralReading
    const char* punctuation = nullptr;    // a mark behind the result that is taken for no part of it

    const char* start() const { return text.data(); }
    std::string_view from(const char* place) const { return scan::span(place, scan::end_of(text)); }
    TextFault refusal(const std::string& advice = "") const { return {fault_place, fault + advice}; }
    bool is_complete() const { return stop == Stop::Nowhere; }

    // No explanation looks like either of these.
    bool is_surely_case() const { return is_complete() && (number || !has_loose_label); }
    bool has_bad_result() const { return stop == Stop::Result && !has_loose_label; }

    // It has a result, or else all its arguments and nothing more on their last line.
    bool is_whole() const;

    // The text from the 3 of "Retruns: 3" on, if a word and a colon follow the arguments; else empty.
    std::string_view after_wrong_label() const;

    // For what is no whole case. `in_remark` says that prose stands above it.
    bool might_be_broken(bool in_remark) const;
};

// Reads as much of a case as starts `text`. It never throws: prose is often tried. With `is_list_item`, the
// case is numbered as the item of a list: "3."
CaseReading read_case(std::string_view text, const Signature& signature, Dialect dialect,
                      bool is_list_item = false);

// Whether a value of this type starts the text and ends its line; and the same behind a result's label.
bool is_lone_value(std::string_view text, Type type, Dialect dialect);
bool is_lone_result(std::string_view text, Type type, Dialect dialect);

// Moves past all that may stand between values: white space, comments, bullets and filler.
void skip_between_values(std::string_view& text, Dialect dialect);

}  // namespace tckit
