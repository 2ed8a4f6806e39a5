#include "compile/precompiled.h"

#include <fcntl.h>

#include <algorithm>
#include <cstdio>

#include "compile/source_lines.h"
#include "process/background.h"
#include "process/stamp.h"
#include "text/file.h"
#include "text/write.h"

namespace tckit {
namespace {

// g++ does not keep template instantiations in a precompiled header, so each compile repeats those
// that the header's inline functions ask for. About half come from the few parts of <bits/stdc++.h>
// below, which contests do not use. A "lean" header leaves them out, and serves only a solution that
// has none of the names that they declare: such code cannot tell the difference.
struct UnusedPart {
    const char* header;
    std::string_view names;
};

constexpr UnusedPart unused_parts[] = {
    {"future",
     "future shared_future promise packaged_task async launch future_category future_errc future_error "
     "future_status"},
    {"filesystem", "filesystem"},
    {"thread", "thread this_thread"},
    {"condition_variable", "condition_variable condition_variable_any cv_status notify_all_at_thread_exit"},
    {"memory_resource", "pmr memory_resource"},
};

bool names_unused_part(std::string_view code) {
    std::vector<std::string_view> words = identifiers_in(code);
    std::sort(words.begin(), words.end());
    for (const UnusedPart& part : unused_parts)
        for (const std::string_view name : identifiers_in(part.names))
            if (std::binary_search(words.begin(), words.end(), name)) return true;
    return false;
}

// Code that we have not read, such as a third party's header, could use anything.
bool can_be_lean(const Source& source, const Compiler& compiler) {
    if (compiler.is_clang() || compiler.has_own_flags() ||
        source.preamble.find("bits/stdc++.h") == std::string::npos)
        return false;
    for (const std::string& header : source.headers) {
        const bool standard = header.starts_with('<') && header.find_first_of("./") == std::string::npos;
        if (!standard && !header.starts_with("<ext/pb_ds/") && header.find("bits/stdc++.h") != 1)
            return false;
    }
    return !names_unused_part(source.code);
}

// The macros, less the library's own, in the output of -dM.
std::vector<std::string> public_macros(const std::string& definitions) {
    std::vector<std::string> macros;
    for (const SourceLine& line : uncut_lines(definitions))
        if (!line.operand().starts_with('_')) macros.push_back(line.text);
    std::sort(macros.begin(), macros.end());
    return macros;
}

// After a crash, a file with the right stamp must also have the right bytes.
bool move_durably(const std::string& from, const std::string& to) {
    const Descriptor file(open(from.c_str(), O_RDONLY | O_CLOEXEC));
    return fsync(file.get()) == 0 && std::rename(from.c_str(), to.c_str()) == 0;
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(const Source& source, const Compiler& compiler, const Cache& cache)
    : compiler_(&compiler),
      cache_(&cache),
      preamble_(source.preamble),
      lean_(can_be_lean(source, compiler)),
      worthwhile_(!preamble_.empty() && environment_variable("TCKIT_PRECOMPILE") != "0" &&
                  cache.has_room_for(200 << 20)),
      key_(std::string(lean_ ? "lean header" : "header") + '\0' + compiler.identity() + '\0' + preamble_) {}

std::optional<std::vector<Cache::Dependency>> PrecompiledHeader::find() const {
    std::optional<Cache::Entry> entry = cache_->load(key_);
    if (!entry) return std::nullopt;
    std::erase_if(entry->dependencies,
                  [&](const Cache::Dependency& file) { return cache_->owns(file.path); });
    return std::move(entry->dependencies);
}

bool PrecompiledHeader::may_have_caused(const std::string& output) const {
    for (const char* sign :
         {"PCH", "precompiled", "AST file", "internal compiler error", "PLEASE submit a bug"})
        if (output.find(sign) != std::string::npos) return true;
    // A macro can paste together a name that the source does not show.
    return output.find("error") == std::string::npos || (lean_ && names_unused_part(output)) || !find();
}

// Shadows the unused parts with empty files, unless this library has them bring in a C header too.
Words PrecompiledHeader::lean_flags(const TempFolder& folder) const {
    for (const UnusedPart& part : unused_parts) replace_file(folder / part.header, "");
    const auto macros_with = [&](Words flags) {
        flags.insert(flags.end(), {"-E", "-dM", "-x", "c++", path(), "-o", folder / "macros.txt"});
        compiler_->compile(flags, folder, *cache_);
        return public_macros(read_file(folder / "macros.txt"));
    };
    const Words flags = {"-isystem", folder.path()};
    return macros_with(flags) == macros_with({}) ? flags : Words();
}

void PrecompiledHeader::build() const {
    if (find()) return;
    const TempFolder folder(cache_->workshop());
    const std::string binary = path() + (compiler_->is_clang() ? ".pch" : ".gch");
    std::remove(binary.c_str());
    replace_file(path(), preamble_);

    Words arguments = lean_ ? lean_flags(folder) : Words();
    if (compiler_->is_clang()) arguments.emplace_back("-fpch-instantiate-templates");
    arguments.insert(arguments.end(), {"-x", "c++-header", path(), "-o", folder / "header.out"});
    Compiler::Compiled compiled = compiler_->compile(arguments, folder, *cache_);
    if (!compiled.dependencies || !move_durably(folder / "header.out", binary)) return;
    for (const std::string& own : {path(), binary}) compiled.dependencies->push_back({own, stamp_of(own)});
    cache_->store(key_, {{}, std::move(*compiled.dependencies)});
}

void PrecompiledHeader::build_in_background() const {
    run_in_background(cache_->path_of(key_) + ".lock", [this] { build(); });
}

}  // namespace tckit
