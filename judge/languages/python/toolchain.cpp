#include "languages/python/toolchain.h"

#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/write.h"
#include "program/embedded.h"

namespace tckit {
namespace {

constexpr EmbeddedFile python_harness[] = {
#include "python_runtime.inc"  // made by the Makefile
};

// Any version can read this.
constexpr const char* probe =
    "import sys; sys.stdout.write('\\n%s\\n%s\\n%r\\n' % (sys.version_info >= (3, 8), sys.executable, "
    "sys.version))";

}  // namespace

PythonToolchain::PythonToolchain(BuildOptions options)
    : HostToolchain(options), interpreter_(command_words(environment_variable("TCKIT_PYTHON"))) {
    if (interpreter_.empty()) interpreter_ = {"python3"};
    const std::string name = joined(interpreter_, " ");
    const std::string advice =
        ": install Python 3.8 or later (the package python3), or name one in TCKIT_PYTHON";
    const std::string path = find_program(interpreter_[0]);
    if (path.empty()) throw Error("no Python interpreter named " + interpreter_[0] + advice);
    interpreter_[0] = std::filesystem::absolute(path);  // cases run in another folder

    Words words = interpreter_;
    words.insert(words.end(), {"-S", "-c", probe});
    const CommandResult said = run_command(words, {}, {.wall_s = 30, .memory_mb = tool_limits.memory_mb});
    const std::vector<std::string_view> lines = lines_of(said.output);
    if (!said.succeeded || lines.size() < 3)
        throw Error(name + " does not run as Python" + advice + "\n" + said.output);
    if (lines[lines.size() - 3] != "True") throw Error(name + " is too old" + advice);
    // A version manager's shim takes ten times as long to start, and chooses by the current folder.
    if (contains(path, "/shims/")) interpreter_[0] = lines[lines.size() - 2];

    identity_ = lines.back();
    for (const EmbeddedFile& file : python_harness) {
        replace_file(folder() / last_name_of(std::string(file.path)), file.text);
        identity_ += file.text;
    }
    identity_ = "python " + std::to_string(std::hash<std::string>()(identity_));
}

Launch PythonToolchain::builder() const {
    Words words = interpreter_;
    words.insert(words.end(), {"-S", folder() / "build.py"});
    return {.words = words, .environment = {"PYTHONUTF8=1", "PYTHONSAFEPATH="}, .folder = folder().path()};
}

// The last word is a folder to import from, if there is one.
Words PythonToolchain::command_for(const Source& source) const {
    const std::string path = std::filesystem::absolute(source.path);
    Words command = interpreter_;
    command.insert(command.end(), {folder() / "host.py", is_submission() ? "" : folder_of(path)});
    return command;
}

}  // namespace tckit
