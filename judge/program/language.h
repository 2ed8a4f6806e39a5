// All that the kit knows of a language. Each has a folder that fills in one of these, and a row in
// languages/table.cpp.
#pragma once

#include <memory>

#include "lexer/code.h"
#include "process/case_runner.h"
#include "program/outline.h"
#include "program/toolchain.h"

namespace tckit {

struct Language {
    std::string_view name;                     // for --lang: "cpp"
    std::string_view title;                    // for people: "C++"
    std::vector<std::string_view> extensions;  // with their dots; new files get the first
    const Lexis* lexis;

    bool has_sanitizers = false;   // --debug
    bool has_legacy_mode = false;  // --legacy
    bool writes_helpers = false;   // a checker, a filter or a generator may be in it
    bool inlines = false;          // a submission holds the other files that its source is made from
    bool integers_wrap = true;     // when they overflow

    // Writing it.
    std::string (*type_name)(Type);
    std::string (*empty_value)(Type);
    std::string (*parameters)(const Signature&);  // as they stand between a method's parentheses
    std::string (*declaration)(const Entry&);     // on one line, as the user should write it
    std::string (*stub)(const Entry&);            // a whole file that builds, and does nothing yet

    // Reading it. `read` throws Error if a file that the bytes name cannot be read, or a limit is passed.
    // `submitted` takes exactly that text, alone, as an online judge would.
    Source (*read)(const std::string& path, const std::string& bytes);
    Source (*submitted)(const std::string& name, const std::string& text);

    // It is quick, and starts no process. Text that is no code has an empty outline.
    Outline (*outline)(const Code&);

    Outline outline_of(const std::string& path, std::string_view bytes) const {
        return outline(Code(path, bytes, *lexis));
    }

    // Running it. `toolchain` throws Error, saying what to install, if there is none. A build must
    // outlive its service.
    std::unique_ptr<Toolchain> (*toolchain)(BuildOptions);
    Service (*service)(const Build&, const Limits&);

    // A dead case's output without the noise of whatever reported its death. Null if there is none.
    std::string (*readable_output)(const std::string& output, const std::vector<std::string>& files,
                                   bool in_full) = nullptr;

    // Opens the encoded input in a debugger, stopped at the top of the method. Null if --gdb means nothing.
    Launch (*debugger)(const Build&, const Signature&, std::string_view input, const Limits&) = nullptr;
};

}  // namespace tckit
