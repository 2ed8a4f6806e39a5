#pragma once

#include <mutex>

#include "program/language.h"

namespace tckit {

// Builds sources in any language. It looks for a language's tools only when a source first needs them.
class Builder {
public:
    // `legacy` is for solutions, and for a reference that does not compile without it.
    explicit Builder(BuildMode mode, bool legacy = false) : options_{mode, legacy} {}

    // As in Toolchain. A build lasts as long as the Builder.
    Build build(const Source& source, const Entry& entry, Shortcuts shortcuts = Shortcuts::Any);
    void expect(const Source& source, const Site& site = topcoder);
    void prepare_for_next_time();

    // One that is like it but for its mode, and lasts as long.
    Builder& with_sanitizers();

private:
    struct Made {
        const Language* language;
        bool legacy;
        std::unique_ptr<Toolchain> toolchain;
    };

    Toolchain& toolchain_for(const Language& language, bool legacy);

    BuildOptions options_;
    std::mutex mutex_;
    std::vector<Made> made_;
    std::unique_ptr<Builder> sanitizing_;
};

}  // namespace tckit
