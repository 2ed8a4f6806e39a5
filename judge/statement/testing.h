// What the tests of this folder share.
#pragma once

#include <string>

#include "base/error.h"
#include "base/file.h"
#include "problem/literal_writer.h"
#include "statement/statement.h"
#include "testing/scratch.h"

namespace tckit::testing {

constexpr const char* layout_fixtures[] = {"archive.html",  "archive.txt",  "arena.txt",   "browser.txt",
                                           "docstring.txt", "fileedit.txt", "gettc.html",  "gettc.md",
                                           "greed.html",    "markdown.md",  "tables.html", "tidy.txt"};

inline std::string statement_fixture(const std::string& name) {
    return read_file(source_path("judge/statement/fixtures/" + name));
}

// With no prose above it, `below` starts on line 4.
inline Problem problem_with(const std::string& below, const std::string& method = "int f(int n)",
                            const std::string& above = "") {
    return read_statement("f", above + "\nClass: A\nMethod signature: " + method + "\n" + below);
}

// "1 2 -> 3; 4 5"
inline std::string values_in(const std::vector<Case>& cases) {
    std::string text;
    for (const Case& one : cases) {
        if (!text.empty()) text += ";";
        for (const Value& arg : one.args) text += (text.empty() ? "" : " ") + literal(arg);
        if (one.expected) text += " -> " + literal(*one.expected);
    }
    return text;
}

// The first line of the Error that `read` throws.
template <typename Read>
std::string refusal(Read read) try {
    read();
    return "not refused";
} catch (const Error& error) {
    const std::string message = error.what();
    return message.substr(0, message.find('\n'));
}

}  // namespace tckit::testing
