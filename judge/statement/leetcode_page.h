// A flattened page or case file, cut into its parts by their captions. All are views of the document.
#pragma once

#include <string_view>
#include <vector>

#include "markup/document.h"
#include "statement/leetcode_fields.h"

namespace tckit {

// An example or a case. Values with no caption may be several cases.
struct Sample {
    const char* start = nullptr;
    std::vector<Field> input;
    std::vector<Field> output;
    std::string_view remark = {};
    Caption last = Caption::None;  // the last of Input, Output and Expected that it has
    const char* stray = nullptr;   // prose where a value should be
    bool is_panel = false;         // its Output is a wrong one
};

struct Page {
    std::string_view head;  // the title, the site's chrome and the story
    std::vector<Sample> samples;
    std::vector<std::string_view> constraints;
    std::vector<std::string_view> notes;
    std::vector<const char*> doubts;  // an example may have been passed over at each
    bool has_heading = false;
};

// Neither throws: what is wrong with a sample is said when it is read.
Page split_page(std::string_view text);
Page split_case_file(std::string_view text);

}  // namespace tckit
