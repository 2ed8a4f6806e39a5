// Code that TopCoder's older compilers took and today's refuse.
#pragma once

#include "languages/cpp/compiler.h"
#include "languages/cpp/source.h"

namespace tckit {

// No one dialect takes all old code: an added header or a newer standard mends one file and brings a
// clash of names to the next. So these are tried in turn, and the first leaves alone the meaning of
// any file that compiles today.
struct CppDialect {
    enum class Headers : std::uint8_t { None, Named, All };  // of those that used to come by accident

    Compiler compiler;
    Headers headers = Headers::None;

    // With those headers in front.
    CppSource adapted(const CppSource& source) const;
};

std::vector<CppDialect> legacy_dialects(const Compiler& compiler, BuildMode mode);

// Whether a compiler's output has an error that older compilers let pass.
bool has_errors_of_old_code(const std::string& output);
constexpr const char* legacy_hint = "hint: older compilers may have taken this, and --legacy is as lenient\n";

// A line that names where a function may end without a return, if the warnings say so; else "".
std::string missing_return_advice(const std::string& warnings);

}  // namespace tckit
