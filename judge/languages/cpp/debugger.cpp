#include "base/error.h"
#include "base/file.h"
#include "languages/cpp/language.h"

namespace tckit {
namespace {

// The names are identifiers, so they are safe in a debugger's commands. A design problem's constructor may
// be the compiler's, so it stops at the first call of each method.
Words debugger_words(const std::string& program, const Signature& signature) {
    const auto words_with = [&](Words words, const char* flag, const std::string& stop) {
        for (const Method& head : heads_of(signature))
            words.insert(words.end(), {flag, stop + signature.class_name + "::" + head.name});
        words.insert(words.end(), {flag, "run", program});
        return words;
    };
    if (!find_program("gdb").empty())
        return words_with({"gdb", "-q", "-ex", "set breakpoint pending off"}, "-ex", "tbreak ");
    if (!find_program("lldb").empty())
        return words_with({"lldb"}, "-o", "breakpoint set --one-shot true --name ");
    throw Error("--gdb needs gdb or lldb, and neither is installed");
}

}  // namespace

Launch cpp_debugger(const Build& build, const Signature& signature, std::string_view input,
                    const Limits& limits) {
    const std::string path = build.program + ".input";
    replace_file(path, input);
    return {.words = debugger_words(build.program, signature),
            .environment = {protocol::input_variable + ("=" + path)},
            .stack_mb = limits.stack_mb};
}

}  // namespace tckit
