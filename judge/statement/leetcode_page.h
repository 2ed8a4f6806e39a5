// The steps of LeetCode's reader: a page or a case file is flattened, cut into parts by its captions, and
// read. The parts are views of the document.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "markup/document.h"
#include "problem/problem.h"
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

struct Surface {
    bool is_comment = false;
    bool keeps_scripts = false;  // its format can tell 10^5 from 105
};

// Leaves the statement as plain text with whole lines: out of its comment, its wrapped lines rejoined,
// without HTML or Markdown. These are told from how the first `Input` is dressed.
Surface flatten_leetcode(Document& document, std::vector<std::string>& warnings);

// The same for a case file, which may be a piece of a page but is never wrapped or in a comment.
void flatten_leetcode_cases(Document& document);

// In the parameters' order: by name if the fields have just their names, and otherwise as they stand.
std::vector<Field> in_order(const std::vector<Field>& fields, const std::vector<Parameter>& params);

// Throws Error unless the sample has whole values of the signature's types. `name` is the case's.
Case case_of(const Document& document, const Sample& sample, const Signature& signature, std::string name);

void warn_of_doubts(const Document& document, const Page& page, std::vector<std::string>& warnings);

// Sets the signature that the examples show among the class's methods, and the examples as read by it.
// The problem has its prose. Throws Error if no method fits, or the problem is of a kind that is not judged.
void fit_examples(const Document& document, const Page& page, const Declared& declared, Problem& problem);

// Sets what the prose says of the input and of the result: promises, any_order, several_answers and
// random_results. The problem has its signature and examples.
void read_story(Problem& problem);

}  // namespace tckit
