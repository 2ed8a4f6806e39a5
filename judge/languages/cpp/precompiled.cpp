#include "languages/cpp/precompiled.h"

#include <fcntl.h>

#include <cstdio>

#include "base/file.h"
#include "languages/cpp/include_folders.h"
#include "languages/cpp/language.h"
#include "process/stamp.h"

namespace tckit {
namespace {

// Building a header costs about as much as two compiles without it.
constexpr int solutions_worth_waiting_for = 3;

// A folder of many solutions would otherwise leave a compiler running for each.
constexpr int max_in_background = 2;

// After a crash, a file with the right stamp must also have the right bytes.
bool move_durably(const std::string& from, const std::string& to) {
    const Descriptor file(open(from.c_str(), O_RDONLY | O_CLOEXEC));
    return fsync(file.get()) == 0 && std::rename(from.c_str(), to.c_str()) == 0;
}

}  // namespace

std::string PrecompiledHeader::key() const {
    return (lean_ ? "lean header " : "header ") + cpp_harness().digest() + '\0' + compiler_->identity() +
           '\0' + preamble_;
}

std::optional<PrecompiledHeader::Built> PrecompiledHeader::find() const {
    std::optional<Cache::Entry> entry = cache_->load(key());
    if (!entry) return std::nullopt;
    std::erase_if(entry->dependencies,
                  [&](const Cache::Dependency& file) { return cache_->owns(file.path); });
    return Built{cache_->path_of(key()) + ".h", std::move(entry->dependencies),
                 std::move(entry->parts.at(0))};
}

void PrecompiledHeader::build(decltype(run_alone) run) const {
    run(cache_->path_of(key()) + ".lock", [this] { compile(); });
}

void PrecompiledHeader::compile() const {
    if (find()) return;
    const TempFolder folder(cache_->workshop());
    const std::string path = cache_->path_of(key()) + ".h";
    const std::string binary = path + (compiler_->is_clang() ? ".pch" : ".gch");
    std::remove(binary.c_str());
    replace_file(path, preamble_);

    Words arguments = lean_ ? lean_flags(path, *compiler_, folder, *cache_) : Words();
    if (compiler_->is_clang()) arguments.emplace_back("-fpch-instantiate-templates");
    const auto compile_with = [&](const std::string& ending, const char* kind, const std::string& output) {
        replace_file(path, preamble_ + ending);
        return compiler_->compile(arguments + Words{"-c", "-x", kind, path, "-o", folder / output}, folder,
                                  *cache_);
    };
    std::string ending(lean_ ? cpp_harness().text_of("warm_up.h") : ""), library;
    const std::string prebuilt(cpp_harness().text_of("prebuilt.h"));
    if (lean_ && compile_with(ending + prebuilt, "c++", "library.o").succeeded) {
        library = read_file(folder / "library.o");
        ending += "#define __tckit_extern extern\n" + prebuilt;
    }
    Compiler::Compiled compiled = compile_with(ending, "c++-header", "header.out");
    // A macro of the user's may upset the ending.
    if (!compiled.succeeded && lean_) compiled = compile_with("", "c++-header", "header.out");
    if (!compiled.succeeded || !compiled.may_be_kept || !move_durably(folder / "header.out", binary)) return;
    for (const std::string& own : {path, binary, stand_in_folder(*cache_, folder) + "/bits/stdc++.h"})
        compiled.dependencies.push_back({own, stamp_of(own)});
    cache_->store(key(), {{library}, std::move(compiled.dependencies)});
}

std::optional<PrecompiledHeader::Built> HeaderSupply::get(PrecompiledHeader header, bool for_solution) {
    if (header.preamble_.empty() || environment_variable("TCKIT_PRECOMPILE") == "0" ||
        !header.cache_->has_room_for(200 << 20))
        return std::nullopt;
    if (auto built = header.find()) return built;
    const bool is_worth_waiting =
        note_wish(header, for_solution) == solutions_worth_waiting_for && for_solution;
    header.lean_ = false;  // a whole one is slower to use, and quicker to build
    if (is_worth_waiting) header.build();
    return header.find();
}

int HeaderSupply::note_wish(const PrecompiledHeader& header, bool for_solution) {
    const std::lock_guard lock(mutex_);
    for (auto& [wished, solutions] : wishes_)
        if (wished == header) return solutions += for_solution;
    return wishes_.emplace_back(header, for_solution).second;
}

void HeaderSupply::build_missing_in_background() {
    int started = 0;
    for (const auto& [header, solutions] : std::exchange(wishes_, {}))
        if (started < max_in_background && !header.find()) {
            header.build(run_in_background);
            ++started;
        }
}

}  // namespace tckit
