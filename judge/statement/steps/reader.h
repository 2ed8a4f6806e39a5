// What a site's folder gives the rest of statement/. statement.h and case_file.h say what each promises.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

// Those that take a document flatten it first, and throw TextFault at what they cannot read.
struct SiteReader {
    const Site* site;

    // Nothing if it is no statement of this site, and "" for one without a title.
    std::optional<std::string> (*title_in)(Document&);

    Problem (*read_statement)(Document&, const Declared&);
    std::vector<Case> (*read_cases)(Document&, const std::string& stem, const Signature&,
                                    std::vector<std::string>& warnings);
    std::string (*case_text)(const Case&, const Signature&);

    // The ways to write a statement, the plainest first. One of them may not read back.
    std::vector<std::string> (*statement_texts)(const Problem&);
};

}  // namespace tckit
