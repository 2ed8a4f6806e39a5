// Precompiled headers. Each holds one solution's own leading includes and nothing more: a larger
// header would hide a missing include and bring name clashes, and so change verdicts.
#pragma once

#include <optional>
#include <string>

#include "cpp/compiler.h"
#include "cpp/source.h"

namespace tckit {

class PrecompiledHeader {
public:
    PrecompiledHeader(const CppSource& source, const Compiler& compiler, const Cache& cache);

    // False if there is nothing to precompile or no room, or TCKIT_PRECOMPILE is 0.
    bool is_worthwhile() const { return worthwhile_; }

    // For -include. The compiler finds the precompiled form beside it.
    std::string path() const { return cache_->path_of(key_) + ".h"; }

    // The files that it was made from, if it is built, whole and up to date.
    std::optional<std::vector<Cache::Dependency>> find() const;

    // Whether a compile that failed with this output may have failed because of the header.
    bool may_have_caused(const std::string& output) const;

    void build() const;

    // Returns at once. However many runs ask, one builds.
    void build_in_background() const;

private:
    const Compiler* compiler_;
    const Cache* cache_;
    std::string preamble_;
    bool lean_;
    bool worthwhile_;
    std::string key_;
};

}  // namespace tckit
