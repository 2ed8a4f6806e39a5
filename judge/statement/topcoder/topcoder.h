// TopCoder's reader. The surface is flattened to text; the definition is found
// and read; the rest is split into sections; and the examples are read by the signature's types. All parts
// are views of the document, and a step throws TextFault at what it cannot read.
#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "markup/document.h"
#include "problem/problem.h"
#include "statement/steps/lines.h"
#include "statement/steps/reader.h"
#include "statement/topcoder/limit_phrase.h"

namespace tckit {

extern const SiteReader topcoder_reader;

std::vector<Case> read_topcoder_cases(Document& document, const std::string& stem, const Signature& signature,
                                      std::vector<std::string>& warnings);
std::string topcoder_case_text(const Case& one, const Signature& signature);
std::vector<std::string> topcoder_statement_texts(const Problem& problem);

// ---- The steps

// Strips whichever of comment marks, Markdown and HTML the statement is wrapped in. They are told from
// how its own labels are dressed, for the prose of a statement may be about any of them.
void flatten_surface(Document& document);

// The same for a case file that is a statement's Examples section, told from how its heading is dressed.
void flatten_pasted_examples(Document& document);

// The rows that every layout has, and the text around them.
struct Definition {
    std::string_view above = {};
    std::string_view class_name = {};
    std::string_view method = {};  // this row and the next two may be missing
    std::string_view parameters = {};
    std::string_view returns = {};
    std::string_view declaration = {};
    std::string_view below = {};  // up to the next statement, if there is one
};

std::optional<Definition> find_definition(std::string_view text);

Signature read_signature(const Definition& rows);

struct Sections {
    std::string_view description;

    // Limits, notes and constraints. The first of the limits is all that follows the definition unheaded.
    std::map<Heading, std::vector<std::string_view>> under;
    std::string_view examples;              // with what follows: only their reader can tell where they end
    std::vector<std::string_view> margins;  // above the description, and below the last result
};

Sections split_sections(const Definition& definition, const Signature& signature);

// "Time limit (s): 2.000" and the like. `others` gains each run of lines that are no rows.
LimitSizes read_limit_rows(const std::vector<std::string_view>& sections,
                           std::vector<std::string_view>& others);

// The items of some lists, each printable and on one line with its sub-items. Without bullets, a line is an
// item unless it plainly goes on from the one above.
std::vector<std::string> bullets_of(const std::vector<std::string_view>& sections);

// How a tidy statement starts the line that stands for an unread test.
constexpr std::string_view unread_test_label = "Unread test: ";

// Adds the examples to the problem, and any warnings about them. A damaged one is refused, unless it is one
// of a page's system tests: that is an unread test.
void read_examples(const Document& document, std::string_view section, Problem& problem);

// "This problem has a non-standard time limit: 3 seconds." Adds each limit that the rows lack, and warns of
// what may be one and is not read. In `margins`, only a row counts: "Time limit: 3 s".
StatedLimits with_limits_in_prose(LimitSizes sizes, const Document& document,
                                  const std::vector<std::string_view>& margins, Problem& problem);

}  // namespace tckit
