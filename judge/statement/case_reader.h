// One case, as statements and case files both write it:
//
//     [number] [Input:] [name =] value [,] ... [Returns: value]
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "problem/literal_reader.h"
#include "problem/problem.h"

namespace tckit {

// Bounds the memory that a file of very short cases can take.
constexpr std::size_t max_cases_in_file = 1'000'000;

struct CaseReading {
    // The part that could not be read. For Label, the case is a whole one without a result.
    enum class Stop : std::uint8_t { Argument, Label, Result, Nowhere };

    Stop stop = Stop::Argument;
    std::optional<int> number;
    Arguments args;
    std::optional<Value> expected;
    bool has_loose_label = false;  // such as "Answer:", which only a case file may have
    const char* start = nullptr;
    const char* end = nullptr;  // just past the last value
    const char* args_end = nullptr;
    const char* fault_place = nullptr;
    std::string fault;
    const char* doubtful_join = nullptr;  // as in LiteralReading

    bool is_complete() const { return stop == Stop::Nowhere; }
};

// Reads as much of a case as starts `text`. It never throws: prose is often tried.
CaseReading read_case(std::string_view text, const Signature& signature, Dialect dialect);

// The same for a case that is numbered as the item of a list: "3."
CaseReading read_listed_case(std::string_view text, const Signature& signature, Dialect dialect);

// Moves past all that may stand between values: white space, comments, bullets and filler.
void skip_between_values(std::string_view& text, Dialect dialect);

}  // namespace tckit
