#include "languages/cpp/toolchain.h"

#include <sys/stat.h>

#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/strings.h"
#include "base/write.h"
#include "languages/cpp/diagnosis.h"
#include "languages/cpp/embedded.h"
#include "languages/cpp/glue.h"
#include "languages/cpp/stub.h"
#include "process/parallel.h"
#include "process/platform.h"

namespace tckit {
namespace {

std::string cache_key(std::string_view kind, const Compiler& compiler, const std::string& text) {
    return std::string(kind) + '\0' + harness_digest() + '\0' + compiler.identity() + '\0' + text;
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
    : options_(options),
      cache_(Cache::of_user()),
      compiler_(options.mode),
      dialects_(options.legacy ? legacy_dialects(compiler_, options.mode)
                               : std::vector<CppDialect>(1, CppDialect{compiler_})),
      folder_(cache_.workshop()) {}

// An entry of the cache is the program, its warnings and whether it has a `main`, or else the errors alone.
// A cached program runs from a copy of our own, which no other run can evict or replace.
Build CppToolchain::build(const Source& file, const Entry& entry, Shortcuts) {
    const CppSource& source = cpp_reading(file);
    const std::string key =
        cache_key(options_.mode == BuildMode::Submission ? "submission" : "program", dialects_[0].compiler,
                  compiler_.search_path_stamps() + source.folder + '\0' + cpp_entry_declaration(entry) +
                      '\0' + source.text + glues_for(entry, source.macros)[0]);
    const std::string program = folder_ / ("program-" + std::to_string(++programs_));
    if (const std::optional<Cache::Entry> cached = cache_.load(key)) {
        if (cached->parts.size() == 1) return {"", cached->parts[0]};
        replace_file(program, cached->parts.at(0));
        chmod(program.c_str(), 0700);
        return built(source, program, cached->parts.at(1), !cached->parts.at(2).empty());
    }

    const TempFolder folder(folder_.path());
    Attempt compiled;
    std::string harness;
    parallel_for(2, 2, [&](std::size_t job, std::size_t) {
        if (job == 0) compiled = compile(source, entry, folder);
        if (job == 1) harness = harness_object();
    });
    const bool may_need_absent_files = source.mentions("__has_include");  // which no compiler lists
    const bool may_be_kept = compiled.may_be_kept && !may_need_absent_files;
    if (!compiled.succeeded) {
        if (may_be_kept && errors_in_source(compiled.output) > 0)
            cache_.store(key, {{compiled.errors}, compiled.dependencies});
        return {"", compiled.errors};
    }
    if (options_.mode == BuildMode::Submission && !compiled.dependencies.empty())
        return {"", unsubmitted_header_error(source, compiled.dependencies[0].path)};

    const std::string object = folder / "unit.o";
    const bool has_main = source.mentions("main") && defines_main(object);
    hide_globals(object);
    Words objects = {harness, object};
    if (std::filesystem::exists(folder / "library.o")) objects.push_back(folder / "library.o");
    const CommandResult linked = compiler_.link(objects, program, folder);
    if (!linked.succeeded) return {"", explain_link_failure(linked, source)};

    Build build = built(source, program, warnings_in(compiled.output), has_main);
    if (may_be_kept && std::filesystem::file_size(program) < max_file_bytes / 2)
        cache_.store(key,
                     {{read_file(program), build.warnings, has_main ? "main" : ""}, compiled.dependencies});
    return build;
}

// The first way that compiles, or else the one with the fewest errors. What is decided rests on all that were
// tried.
CppToolchain::Attempt CppToolchain::compile(const CppSource& source, const Entry& entry,
                                            const TempFolder& folder) {
    Attempt best;
    std::vector<Cache::Dependency> dependencies;
    bool may_be_kept = true;
    for (const CppDialect& dialect : dialects_) {
        const CppSource adapted = dialect.adapted(source);
        for (const std::string& glue : glues_for(entry, source.macros)) {
            Attempt attempt = {
                compile_unit(adapted, glue, dialect.compiler, entry.role == Role::Solution, folder)};
            if (attempt.succeeded) return attempt;
            dependencies.insert(dependencies.end(), attempt.dependencies.begin(), attempt.dependencies.end());
            may_be_kept &= attempt.may_be_kept;
            const std::size_t errors = errors_in_source(attempt.output);
            if (best.errors.empty() || errors < errors_in_source(best.output)) {
                best = std::move(attempt);
                best.errors = explain_compile_failure(best, source, entry) + cut_block_note(source);
            }
            if (errors > 0 || best.timed_out) break;  // no other glue would help
        }
        if (errors_in_source(best.output) == 0) break;  // nor another dialect
    }
    const bool may_suggest = !options_.legacy && options_.mode != BuildMode::Submission &&
                             !entry.class_name.empty() && errors_in_source(best.output) > 0;
    if (may_suggest) best.errors += legacy_advice(best.output);
    best.dependencies = std::move(dependencies);
    best.may_be_kept = may_be_kept;
    return best;
}

Compiler::Compiled CppToolchain::compile_unit(const CppSource& source, const std::string& glue,
                                              const Compiler& compiler, bool is_solution,
                                              const TempFolder& folder) {
    Words arguments = {"-c", folder / "unit.cpp", "-o", folder / "unit.o"};
    if (!source.folder.empty()) arguments.insert(arguments.end(), {"-iquote", source.folder});

    const std::optional<ReadyHeader> ready = options_.mode == BuildMode::Submission
                                                 ? std::nullopt
                                                 : headers_.get({source, compiler, cache_}, is_solution);
    if (ready) {
        if (!ready->library.empty()) replace_file(folder / "library.o", ready->library);
        replace_file(folder / "unit.cpp", source.body + glue);
        Compiler::Compiled compiled = compiler.compile(arguments, folder, cache_, ready->header.path());
        compiled.dependencies.insert(compiled.dependencies.end(), ready->sources.begin(),
                                     ready->sources.end());
        if (compiled.succeeded || compiled.timed_out || !ready->header.may_have_caused(compiled.output))
            return compiled;
    }
    std::filesystem::remove(folder / "library.o");
    replace_file(folder / "unit.cpp", source.text + glue);
    return compiler.compile(arguments, folder, cache_);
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
                           "-fno-lto", "-iquote", folder.path(), "-c", folder / "unit.cpp", "-o", object},
                          folder, cache_);
    if (!compiled.succeeded)
        throw Error("the compiler cannot build the judge's harness; check CXX and TCKIT_CXXFLAGS\n" +
                    compiled.output);
    if (compiled.may_be_kept) cache_.store(key, {{read_file(object)}, compiled.dependencies});
    return harness_object_ = object;
}

void CppToolchain::expect(const Source& file) {
    headers_.get({cpp_reading(file), dialects_[0].compiler, cache_}, false);
}

void CppToolchain::prepare_for_next_time() {
    headers_.build_missing_in_background();
}

}  // namespace tckit
