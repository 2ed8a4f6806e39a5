// Precompiled headers. Each holds one solution's own leading includes and nothing more: a larger
// header would hide a missing include and bring name clashes, and so change verdicts.
#pragma once

#include <mutex>

#include "languages/cpp/compiler.h"
#include "languages/cpp/source.h"
#include "process/parallel.h"

namespace tckit {

// g++ keeps no template instantiations in a precompiled header, so each compile repeats those that the
// header's inline functions ask for. About half come from a few parts of <bits/stdc++.h> that contests
// do not use. A lean header leaves those out, and serves only a solution that has none of the names
// that they declare: such code cannot tell the difference. It ends with runtime/warm_up.h and
// runtime/prebuilt.h.

bool names_unused_part(std::string_view code);

bool can_be_lean(const CppSource& source, const Compiler& compiler);

// The flags that make `header` lean. Their files go in `folder`. There are none if, with this library,
// that would take away any macro or name beyond those that we look for.
Words lean_flags(const std::string& header, const Compiler& compiler, const TempFolder& folder,
                 const Cache& cache);

class PrecompiledHeader {
public:
    PrecompiledHeader(const CppSource& source, const Compiler& compiler, const Cache& cache)
        : compiler_(&compiler),
          cache_(&cache),
          preamble_(source.preamble),
          lean_(can_be_lean(source, compiler)) {}

    bool operator==(const PrecompiledHeader&) const = default;

    struct Built {
        std::string path;  // for -include; the compiler finds the precompiled form beside it
        std::vector<Cache::Dependency> sources;
        std::string library;  // the bytes of an object file that must be linked too, unless empty
    };

    // If it is built, whole and up to date.
    std::optional<Built> find() const;

    // However many threads and runs ask, one builds, and the others return at once.
    void build(decltype(run_alone) run = run_alone) const;

private:
    friend class HeaderSupply;

    std::string key() const;
    void compile() const;

    const Compiler* compiler_;
    const Cache* cache_;
    std::string preamble_;
    bool lean_;
};

// Decides when a header is built: after the run, or during it if enough solutions share it.
class HeaderSupply {
public:
    // That header or its whole form, if one is built. Threads may ask at once. Only a solution's wish
    // counts as a sign that more will follow; a problem's own code comes in ones and twos.
    std::optional<PrecompiledHeader::Built> get(PrecompiledHeader header, bool for_solution);

    // Call it when no other thread is running.
    void build_missing_in_background();

private:
    int note_wish(const PrecompiledHeader& header, bool for_solution);

    std::mutex mutex_;
    std::vector<std::pair<PrecompiledHeader, int>> wishes_;  // each with the number of its solutions
};

}  // namespace tckit
