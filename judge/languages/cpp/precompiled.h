// Precompiled headers. Each holds one solution's own leading includes and nothing more: a larger
// header would hide a missing include and bring name clashes, and so change verdicts.
#pragma once

#include <optional>
#include <string>

#include "languages/cpp/compiler.h"
#include "languages/cpp/source.h"

namespace tckit {

class PrecompiledHeader {
public:
    PrecompiledHeader(const CppSource& source, const Compiler& compiler, const Cache& cache);

    // The same without leaving anything out. It is slower to use than a lean one, and quicker to build.
    PrecompiledHeader whole() const;

    bool operator==(const PrecompiledHeader&) const = default;

    // False if there is nothing to precompile or no room, or TCKIT_PRECOMPILE is 0.
    bool is_worthwhile() const { return worthwhile_; }

    // For -include. The compiler finds the precompiled form beside it.
    std::string path() const { return cache_->path_of(key()) + ".h"; }

    struct Built {
        std::vector<Cache::Dependency> sources;
        std::string library;  // the bytes of an object file that must be linked too, unless empty
    };

    // If it is built, whole and up to date.
    std::optional<Built> find() const;

    // However many threads and runs ask, one builds, and the others return at once.
    void build() const;
    void build_in_background() const;

private:
    std::string key() const;
    void compile() const;

    const Compiler* compiler_;
    const Cache* cache_;
    std::string preamble_;
    bool lean_;
    bool worthwhile_;
};

}  // namespace tckit
