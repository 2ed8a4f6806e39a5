#include "languages/cpp/debugger.h"

#include "base/error.h"
#include "base/write.h"
#include "process/platform.h"

namespace tckit {
namespace {

// The names are identifiers, so they are safe in a debugger's commands.
Words debugger_words(const std::string& program, const Signature& signature) {
    const std::string method = signature.class_name + "::" + signature.method;
    if (!find_program("gdb").empty()) return {"gdb", "-q", "-ex", "tbreak " + method, "-ex", "run", program};
    if (!find_program("lldb").empty())
        return {"lldb", "-o", "breakpoint set --one-shot true --name " + method, "-o", "run", program};
    throw Error("--gdb needs gdb or lldb, and neither is installed");
}

}  // namespace

Launch cpp_debugger(const Build& build, const Signature& signature, std::string_view input,
                    const Limits& limits) {
    const std::string path = build.program + ".input";
    replace_file(path, input);
    return {.words = debugger_words(build.program, signature),
            .environment = {protocol::input_variable + ("=" + path)},
            .limits = {{RLIMIT_STACK, std::int64_t{limits.stack_mb} << 20}}};
}

}  // namespace tckit
