// From C++ to a program that serves cases, by way of the cache.
#include <sys/stat.h>

#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/strings.h"
#include "languages/cpp/diagnosis.h"
#include "languages/cpp/glue.h"
#include "languages/cpp/language.h"
#include "languages/cpp/legacy.h"
#include "languages/cpp/precompiled.h"
#include "languages/cpp/prelude.h"
#include "process/parallel.h"
#include "process/platform.h"

namespace tckit {
namespace {

std::string cache_key(std::string_view kind, const Compiler& compiler, const std::string& text) {
    return std::string(kind) + '\0' + cpp_harness().digest() + '\0' + compiler.identity() + '\0' + text;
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

// As gettc's old stubs do.
bool has_function_for_class(const Source& file, const Entry& entry) {
    if (!entry.solves() || cpp_reading(file).mentions(entry.class_name)) return false;
    for (const SourceMethod& function : file.language->outline_of(file.path, file.submission).functions)
        if (function.name == entry.function()) return true;
    return false;
}

// A program in the cache has these parts. A refusal has only the errors.
enum CachedPart : std::uint8_t { program_part, warnings_part, main_part, shortcut_part };

Build built(const CppSource& source, const std::string& program, const std::vector<std::string>& parts) {
    Build build = {.program = program, .warnings = parts.at(warnings_part)};
    build.took_shortcut = !parts.at(shortcut_part).empty();
    if (parts.at(main_part).empty()) return build;
    const std::string cut = "between // BEGIN CUT HERE and // END CUT HERE";
    build.notes =
        source.path + ": note: `main` is ignored here, but cannot be submitted; put it " + cut + "\n";
    build.objection = "it has a `main`; put that " + cut;
    return build;
}

// The errors, and the hint about old code if that applies.
Build not_built(const std::vector<std::string>& parts) {
    return {.program = "", .errors = joined(parts, ""), .may_pass_as_legacy = parts.size() > 1};
}

struct BuildOrder {
    const CppSource& source;
    const Entry& entry;
    Shortcuts shortcuts;
    const TempFolder& folder;
};

struct CompileAttempt : Compiler::Compiled {
    bool took_shortcut = false;
    std::string errors = {};  // as the user should read them
    bool is_old_code = false;
};

class CppToolchain : public Toolchain {
public:
    using Toolchain::Toolchain;

    Build build(const Source& file, const Entry& wanted, Shortcuts shortcuts) override {
        const CppSource& source = cpp_reading(file);
        Entry entry = wanted;
        if (!is_submission() && has_function_for_class(file, entry)) entry.class_name = "";

        std::string identity = compiler_.search_path_stamps() + source.folder;
        for (const Entry& call : calls_of(entry)) identity += '\0' + cpp_entry_declaration(call);
        identity += '\0' + source.text + glues_for(entry, source.macros)[0];
        identity += joined(strict_flags(source, entry), " ");
        const std::string key = cache_key(is_submission() ? "submission" : "program",
                                          dialects_for(*entry.signature.site)[0].compiler, identity);
        const std::string program = new_program();
        if (const std::optional<Cache::Entry> cached = cache_.load(key)) {
            if (cached->parts.size() <= 2) return not_built(cached->parts);
            Build build = built(source, program, cached->parts);
            if (shortcuts == Shortcuts::Any || !build.took_shortcut) {
                replace_file(program, cached->parts[program_part]);
                chmod(program.c_str(), 0700);
                return build;
            }
        }
        return made({source, entry, shortcuts, TempFolder(folder_.path())}, key, program);
    }

    void expect(const Source& file, const Site& site) override {
        const CppSource& source = cpp_reading(file);
        const Entry entry = solution_entry({"", "", {}, {}, &site});
        headers_.get({CppPrelude(source, entry, false, compiler_.is_clang()).around(source),
                      dialects_for(site)[0].compiler, cache_},
                     false);
    }

    void prepare_for_next_time() override { headers_.build_missing_in_background(); }

private:
    // To try in turn.
    const std::vector<CppDialect>& dialects_for(const Site& site) {
        const std::lock_guard lock(dialects_mutex_);
        std::vector<CppDialect>& dialects = dialects_[site.has_newest_cpp ? 1 : 0];
        if (!dialects.empty()) return dialects;
        const Compiler compiler = site.has_newest_cpp ? compiler_.with_newest_standard(cache_) : compiler_;
        return dialects = options_.legacy ? legacy_dialects(compiler, options_.mode)
                                          : std::vector{CppDialect{compiler}};
    }

    // The site's clang sees that a switch covers its enum. g++ does not, and would refuse such code wrongly.
    Words strict_flags(const CppSource& source, const Entry& entry) const {
        const bool may_err = !compiler_.is_clang() && source.mentions("enum") && source.mentions("switch");
        if (!entry.signature.site->has_newest_cpp || entry.role != Role::Solution || options_.legacy ||
            may_err)
            return {};
        return {"-Werror=return-type"};
    }

    Build made(const BuildOrder& order, const std::string& key, const std::string& program) {
        const CppSource& source = order.source;
        const TempFolder& folder = order.folder;
        CompileAttempt compiled;
        std::string harness;
        parallel_for(2, 2, [&](std::size_t job, std::size_t) {
            if (job == 0) compiled = compile(order);
            if (job == 1) harness = harness_object();
        });
        const bool may_need_absent_files = source.mentions("__has_include");  // which no compiler lists
        const bool may_be_kept = compiled.may_be_kept && !may_need_absent_files;
        if (!compiled.succeeded) {
            Words parts = {compiled.errors};
            if (compiled.is_old_code) parts.emplace_back(legacy_hint);
            if (may_be_kept && errors_in_source(compiled.output) > 0)
                cache_.store(key, {parts, compiled.dependencies});
            return not_built(parts);
        }
        if (is_submission() && !compiled.dependencies.empty())
            return {"", source.path + ":1: error: it includes " + compiled.dependencies[0].path +
                            ", which would not be submitted with it\n"};

        const std::string object = folder / "unit.o";
        const bool has_main = source.mentions("main") && defines_main(object);
        hide_globals(object);
        Words objects = {harness, object};
        if (path_exists(folder / "library.o")) objects.push_back(folder / "library.o");
        const CommandResult linked = compiler_.link(objects, program, folder);
        if (!linked.succeeded && compiled.took_shortcut)
            return made({source, order.entry, Shortcuts::None, folder}, key, program);
        if (!linked.succeeded) return {"", explain_link_failure(linked, source)};

        Cache::Entry kept = {{"", warnings_in(compiled.output), has_main ? "main" : "",
                              compiled.took_shortcut ? "shortcut" : ""},
                             compiled.dependencies};
        if (may_be_kept && std::filesystem::file_size(program) < max_file_bytes / 2) {
            kept.parts[program_part] = read_file(program);
            cache_.store(key, kept);
        }
        return built(source, program, kept.parts);
    }

    // The first way that compiles, or else the one with the fewest errors. What is decided rests on all that
    // were tried.
    CompileAttempt compile(const BuildOrder& order) {
        const auto& [source, entry, shortcuts, folder] = order;
        const Site& site = *entry.signature.site;
        CompileAttempt best;
        std::vector<Cache::Dependency> dependencies;
        bool may_be_kept = true;
        for (const CppDialect& dialect : dialects_for(site)) {
            for (const std::string& glue : glues_for(entry, source.macros)) {
                CppPrelude prelude(source, entry, is_submission(), compiler_.is_clang());
                CompileAttempt attempt;
                do {
                    attempt =
                        compile_unit(order, dialect.adapted(prelude.around(source)), glue, dialect.compiler);
                    if (attempt.succeeded) return attempt;
                    dependencies.insert(dependencies.end(), attempt.dependencies.begin(),
                                        attempt.dependencies.end());
                    may_be_kept &= attempt.may_be_kept;
                    if (best.errors.empty() ||
                        errors_in_source(attempt.output) < errors_in_source(best.output)) {
                        best = attempt;
                        best.errors = explain_compile_failure(best, source, entry);
                    }
                } while (prelude.reconsider(attempt.output));
                if (errors_in_source(attempt.output) > 0 || best.timed_out)
                    break;  // no other glue would help
            }
            if (errors_in_source(best.output) == 0) break;  // nor another dialect
        }
        if (site.imports_library) {
            best.errors += newer_compiler_advice(best.output) + redefinition_advice(best.output, site);
        } else if (!options_.legacy && !is_submission() && entry.solves() &&
                   errors_in_source(best.output) > 0) {
            best.is_old_code = has_errors_of_old_code(best.output);
        }
        best.dependencies = std::move(dependencies);
        best.may_be_kept = may_be_kept;
        return best;
    }

    // Only a plain compile may refuse the code.
    CompileAttempt compile_unit(const BuildOrder& order, const CppSource& source, const std::string& glue,
                                const Compiler& compiler) {
        const TempFolder& folder = order.folder;
        Words arguments = strict_flags(order.source, order.entry) +
                          Words{"-c", folder / "unit.cpp", "-o", folder / "unit.o"};
        if (!source.folder.empty()) arguments.insert(arguments.end(), {"-iquote", source.folder});

        std::optional<PrecompiledHeader::Built> ready;
        if (!is_submission() && order.shortcuts == Shortcuts::Any)
            ready = headers_.get({source, compiler, cache_}, order.entry.role == Role::Solution);
        if (ready) {
            if (!ready->library.empty()) replace_file(folder / "library.o", ready->library);
            replace_file(folder / "unit.cpp", source.body + glue);
            Compiler::Compiled compiled = compiler.compile(arguments, folder, cache_, ready->path);
            compiled.dependencies.insert(compiled.dependencies.end(), ready->sources.begin(),
                                         ready->sources.end());
            // A sanitizer's report is its own proof.
            if (compiled.succeeded || compiled.timed_out)
                return {compiled, options_.mode == BuildMode::Usual};
        }
        std::filesystem::remove(folder / "library.o");
        replace_file(folder / "unit.cpp", source.text + glue);
        return {compiler.compile(arguments, folder, cache_)};
    }

    std::string harness_object() {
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
        for (const Harness::File& file : cpp_harness().files)
            if (file.path.ends_with(".cpp")) unit += "#include \"" + std::string(file.path) + "\"\n";
        cpp_harness().write_into(folder.path());
        replace_file(folder / "unit.cpp", unit);
        // The user's flags stay, for those that choose a library or an ABI; these undo the ones that would
        // hurt.
        const Compiler::Compiled compiled = compiler_.compile(
            {"-std=c++17", "-O0", "-g0", "-w", "-fexceptions", "-frtti", "-fno-sanitize=all", "-fno-lto",
             "-iquote", folder.path(), "-c", folder / "unit.cpp", "-o", object},
            folder, cache_);
        if (!compiled.succeeded)
            throw Error("the compiler cannot build the judge's harness; check CXX and TCKIT_CXXFLAGS\n" +
                        compiled.output);
        if (compiled.may_be_kept) cache_.store(key, {{read_file(object)}, compiled.dependencies});
        return harness_object_ = object;
    }

    const Compiler compiler_{options_.mode};
    HeaderSupply headers_;

    std::mutex dialects_mutex_;
    std::vector<CppDialect> dialects_[2];  // for C++17, and for the newest standard

    std::mutex harness_mutex_;
    std::string harness_object_;
};

}  // namespace

std::unique_ptr<Toolchain> cpp_toolchain(BuildOptions options) {
    return std::make_unique<CppToolchain>(options);
}

}  // namespace tckit
