// LeetCode's reader. A page or a case file is flattened, and cut into parts by its captions. It has no
// signature, so its examples are first cut into named fields, without types. Those choose among the source's
// methods, and only then are they read as values. All parts are views of the document.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/scan.h"
#include "markup/document.h"
#include "problem/problem.h"
#include "statement/steps/reader.h"

namespace tckit {

extern const SiteReader leetcode_reader;

std::vector<Case> read_leetcode_cases(Document& document, const std::string& stem, const Signature& signature,
                                      std::vector<std::string>& warnings);

// Without their names, the values have a line each, as the test box takes them.
std::string leetcode_case_text(const Case& one, const Signature& signature, bool is_named = false);

Signature signature_in_source(const std::string& name, const Declared& declared, const Site& site);

// A class that the same examples would give this signature.
Declared declared_as(const Signature& signature);

// ---- The steps

enum class Caption : std::uint8_t {
    None,
    Example,
    Input,
    Output,
    Expected,
    Explanation,
    Constraints,
    Note,
    Verdict,  // only the panel of a failed test has it
    Aside,    // nothing under it is part of the problem
};

// Takes "Input:", "**Example 2:**", "输出：" and the like.
Caption take_caption(std::string_view& text);
Caption caption_of(std::string_view line);

// `nums = [1,2]`, or just the value. That is delimited, but not yet read.
struct Field {
    std::string_view name;
    std::string_view text;
};

// Takes the fields that start `text`, up to a caption or prose. With `one_line`, none starts on a later line
// than the one before it ends on.
std::vector<Field> take_fields(std::string_view& text, bool one_line = false);
void take_more_fields(std::string_view& text, std::vector<Field>& fields, bool one_line = false);

// The items of an array, as fields.
std::vector<Field> items_of(std::string_view array);

// An example or a case. Values with no caption may be several cases.
struct Sample {
    const char* start = nullptr;
    std::vector<Field> input;
    std::vector<Field> output;
    std::string_view remark = {};
    Caption last = Caption::None;  // the last of Input, Output and Expected that it has
    const char* stray = nullptr;   // prose where a value should be
    const char* wanted = "";       // there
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

// It never throws: what is wrong with a sample is said when it is read.
Page split_page(std::string_view text, bool is_case_file = false);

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

// Throws TextFault unless the sample has whole values of the signature's types. `name` is the case's.
Case case_of(const Document& document, const Sample& sample, const Signature& signature,
             const std::string& name);

void warn_of_doubts(const Document& document, const Page& page, std::vector<std::string>& warnings);

// Sets the signature that the examples show among the class's methods, and the examples as read by it.
// The problem has its prose. Throws TextFault at an example that no method fits, and a bare Error if the
// problem is of a kind that is not judged.
void fit_examples(const Document& document, const Page& page, const Declared& declared, Problem& problem);

// Marks the sentences that hold of any input of the problem's kind, as the hunt makes those.
void settle_by_kind(Problem& problem);

// Sets the promises. The problem has its signature and examples.
void read_promises(Problem& problem);

}  // namespace tckit
