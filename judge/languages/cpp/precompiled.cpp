#include "languages/cpp/precompiled.h"

#include <fcntl.h>

#include <cstdio>

#include "base/file.h"
#include "base/write.h"
#include "languages/cpp/embedded.h"
#include "languages/cpp/include_folders.h"
#include "languages/cpp/lean_header.h"
#include "process/background.h"
#include "process/stamp.h"

namespace tckit {
namespace {

// After a crash, a file with the right stamp must also have the right bytes.
bool move_durably(const std::string& from, const std::string& to) {
    const Descriptor file(open(from.c_str(), O_RDONLY | O_CLOEXEC));
    return fsync(file.get()) == 0 && std::rename(from.c_str(), to.c_str()) == 0;
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(const CppSource& source, const Compiler& compiler, const Cache& cache)
    : compiler_(&compiler),
      cache_(&cache),
      preamble_(source.preamble),
      lean_(can_be_lean(source, compiler)),
      worthwhile_(!preamble_.empty() && environment_variable("TCKIT_PRECOMPILE") != "0" &&
                  cache.has_room_for(200 << 20)) {}

std::string PrecompiledHeader::key() const {
    return (lean_ ? "lean header " : "header ") + harness_digest() + '\0' + compiler_->identity() + '\0' +
           preamble_;
}

PrecompiledHeader PrecompiledHeader::whole() const {
    PrecompiledHeader header = *this;
    header.lean_ = false;
    return header;
}

std::optional<PrecompiledHeader::Built> PrecompiledHeader::find() const {
    std::optional<Cache::Entry> entry = cache_->load(key());
    if (!entry) return std::nullopt;
    std::erase_if(entry->dependencies,
                  [&](const Cache::Dependency& file) { return cache_->owns(file.path); });
    return Built{std::move(entry->dependencies), std::move(entry->parts.at(0))};
}

void PrecompiledHeader::build() const {
    run_alone(cache_->path_of(key()) + ".lock", [this] { compile(); });
}

void PrecompiledHeader::compile() const {
    if (find()) return;
    const TempFolder folder(cache_->workshop());
    const std::string binary = path() + (compiler_->is_clang() ? ".pch" : ".gch");
    std::remove(binary.c_str());
    replace_file(path(), preamble_);

    Words arguments = lean_ ? lean_flags(path(), *compiler_, folder, *cache_) : Words();
    if (compiler_->is_clang()) arguments.emplace_back("-fpch-instantiate-templates");
    const auto compile_with = [&](const std::string& ending, const char* kind, const std::string& output) {
        replace_file(path(), preamble_ + ending);
        Words words = arguments;
        words.insert(words.end(), {"-c", "-x", kind, path(), "-o", folder / output});
        return compiler_->compile(words, folder, *cache_);
    };
    std::string ending(lean_ ? harness_file("languages/cpp/runtime/warm_up.h") : ""), library;
    const std::string prebuilt(harness_file("languages/cpp/runtime/prebuilt.h"));
    if (lean_ && compile_with(ending + prebuilt, "c++", "library.o").succeeded) {
        library = read_file(folder / "library.o");
        ending += "#define __tckit_extern extern\n" + prebuilt;
    }
    Compiler::Compiled compiled = compile_with(ending, "c++-header", "header.out");
    // A macro of the user's may upset the ending.
    if (!compiled.succeeded && lean_) compiled = compile_with("", "c++-header", "header.out");
    if (!compiled.succeeded || !compiled.may_be_kept || !move_durably(folder / "header.out", binary)) return;
    for (const std::string& own : {path(), binary, stand_in_folder(*cache_, folder) + "/bits/stdc++.h"})
        compiled.dependencies.push_back({own, stamp_of(own)});
    cache_->store(key(), {{library}, std::move(compiled.dependencies)});
}

void PrecompiledHeader::build_in_background() const {
    run_in_background(cache_->path_of(key()) + ".lock", [this] { compile(); });
}

}  // namespace tckit
