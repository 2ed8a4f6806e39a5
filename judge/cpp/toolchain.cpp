#include "cpp/toolchain.h"

#include <sys/stat.h>

#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/strings.h"
#include "base/version.h"
#include "base/write.h"
#include "cpp/diagnosis.h"
#include "cpp/embedded.h"
#include "cpp/glue.h"
#include "process/parallel.h"
#include "process/platform.h"

namespace tckit {
namespace {

// A workspace of many problems would otherwise start a compiler for each.
constexpr std::size_t max_headers_a_run = 2;

std::string cache_key(std::string_view kind, const Compiler& compiler, const std::string& text) {
    std::string harness = version;
    for (const EmbeddedFile& file : harness_files()) harness += file.text;
    return std::string(kind) + '\0' + std::to_string(std::hash<std::string>()(harness)) + '\0' +
           compiler.identity() + '\0' + text;
}

// Only the object file knows: a `main` under #ifdef LOCAL is none.
bool defines_main(const std::string& object) {
    if (find_program("nm").empty()) return true;
    const std::string symbols = "\n" + run_command({"nm", "-P", "-g", object}).output;
    return contains(symbols, "\nmain T") || contains(symbols, "\n_main T");
}

// A global variable's symbol is its bare name, so an `int fork;` would stand in for the C library's
// function. Every name that is not mangled, reserved or ours is made private to the object.
void hide_globals(const std::string& object) {
    if (!platform::has_elf_linkers || find_program("objcopy").empty()) return;
    run_command({"objcopy", "--wildcard", "-L", "!tckit_*", "-L", "!DW.ref.*", "-L", "[A-Za-z]*", object});
}

Build built(const CppSource& source, const std::string& program, const std::string& warnings, bool has_main) {
    if (!has_main) return {program, "", warnings};
    const std::string cut = "between // BEGIN CUT HERE and // END CUT HERE";
    return {program, "", warnings,
            source.path + ": note: `main` is ignored here, but cannot be submitted; put it " + cut + "\n",
            "it has a `main`; put that " + cut};
}

}  // namespace

CppToolchain::CppToolchain(BuildOptions options)
    : mode_(options.mode),
      cache_(Cache::of_user()),
      compiler_(options.mode, options.legacy),
      folder_(cache_.workshop()) {}

std::string CppToolchain::new_program_path() {
    const std::lock_guard lock(mutex_);
    return folder_ / ("program-" + std::to_string(++programs_));
}

// A cached program runs from a copy of our own, which no other run can evict or replace.
Build CppToolchain::build(const Source& file, const Entry& entry) {
    const CppSource& source = cpp_reading(file);
    const std::string glue = glue_for(entry, source.macros);
    const std::string key = cache_key(
        "program", compiler_, compiler_.search_path_stamps() + source.folder + '\0' + source.text + glue);
    const std::string program = new_program_path();
    if (const std::optional<Cache::Entry> cached = cache_.load(key)) {
        replace_file(program, cached->parts.at(0));
        chmod(program.c_str(), 0700);
        return built(source, program, cached->parts.at(1), !cached->parts.at(2).empty());
    }

    const TempFolder folder(folder_.path());
    Compiler::Compiled compiled;
    std::string harness;
    parallel_for(2, 2, [&](std::size_t job, std::size_t) {
        if (job == 0) compiled = compile(source, glue, folder);
        if (job == 1) harness = harness_object();
    });
    if (!compiled.succeeded)
        return {"", explain_compile_failure(compiled, source, entry) + cut_block_note(source), ""};

    const std::string object = folder / "unit.o";
    const bool has_main = source.mentions("main") && defines_main(object);
    hide_globals(object);
    const CommandResult linked = compiler_.link({harness, object}, program, folder);
    if (!linked.succeeded) return {"", explain_link_failure(linked, source), ""};

    Build build = built(source, program, warnings_in(compiled.output), has_main);
    const bool may_need_absent_files = source.mentions("__has_include");  // which no compiler lists
    if (compiled.dependencies && !may_need_absent_files &&
        std::filesystem::file_size(program) < max_file_bytes / 2)
        cache_.store(key,
                     {{read_file(program), build.warnings, has_main ? "main" : ""}, *compiled.dependencies});
    return build;
}

Compiler::Compiled CppToolchain::compile(const CppSource& source, const std::string& glue,
                                         const TempFolder& folder) {
    Words arguments = {"-c", folder / "unit.cpp", "-o", folder / "unit.o"};
    if (!source.folder.empty()) arguments.insert(arguments.end(), {"-iquote", source.folder});

    const PrecompiledHeader header(source, compiler_, cache_);
    const bool may_precompile = mode_ != BuildMode::Submission && header.is_worthwhile();
    if (const auto inherited = may_precompile ? header.find() : std::nullopt) {
        replace_file(folder / "unit.cpp", source.body + glue);
        Compiler::Compiled compiled = compiler_.compile(arguments, folder, cache_, header.path());
        if (compiled.dependencies)
            compiled.dependencies->insert(compiled.dependencies->end(), inherited->begin(), inherited->end());
        if (compiled.succeeded || compiled.timed_out || !header.may_have_caused(compiled.output))
            return compiled;
    } else if (may_precompile) {
        want(header);
    }
    replace_file(folder / "unit.cpp", source.text + glue);
    return compiler_.compile(arguments, folder, cache_);
}

std::string CppToolchain::harness_object() {
    const std::lock_guard lock(harness_mutex_);
    if (!harness_object_.empty()) return harness_object_;
    const std::string object = folder_ / "harness.o";
    const std::string key = cache_key("harness", compiler_, "");
    if (const std::optional<Cache::Entry> cached = cache_.load(key)) {
        replace_file(object, cached->parts.at(0));
        return harness_object_ = object;
    }

    const TempFolder folder(folder_.path());
    std::string unit;
    for (const EmbeddedFile& file : harness_files()) {
        std::filesystem::create_directories(std::filesystem::path(folder / file.path).parent_path());
        replace_file(folder / file.path, file.text);
        if (file.path.ends_with(".cpp")) unit += "#include \"" + std::string(file.path) + "\"\n";
    }
    replace_file(folder / "unit.cpp", unit);
    // The user's flags stay, for those that choose a library or an ABI; these undo the ones that would hurt.
    const Compiler::Compiled compiled =
        compiler_.compile({"-std=c++17", "-O0", "-g0", "-w", "-fexceptions", "-frtti", "-fno-sanitize=all",
                           "-iquote", folder.path(), "-c", folder / "unit.cpp", "-o", object},
                          folder, cache_);
    if (!compiled.succeeded)
        throw Error("the compiler cannot build the judge's harness; check CXX and TCKIT_CXXFLAGS\n" +
                    compiled.output);
    if (compiled.dependencies) cache_.store(key, {{read_file(object)}, *compiled.dependencies});
    return harness_object_ = object;
}

void CppToolchain::expect(const Source& file) {
    const PrecompiledHeader header(cpp_reading(file), compiler_, cache_);
    if (header.is_worthwhile() && !header.find()) want(header);
}

void CppToolchain::want(const PrecompiledHeader& header) {
    const std::lock_guard lock(mutex_);
    for (const PrecompiledHeader& other : wanted_)
        if (other.path() == header.path()) return;
    if (wanted_.size() < max_headers_a_run) wanted_.push_back(header);
}

void CppToolchain::prepare_for_next_time() {
    for (const PrecompiledHeader& header : wanted_) header.build_in_background();
    wanted_.clear();
}

}  // namespace tckit
