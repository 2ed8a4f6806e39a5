#include "languages/builder.h"

#include "base/error.h"

namespace tckit {

Toolchain& Builder::toolchain_for(const Language& language, bool legacy) {
    const std::lock_guard lock(mutex_);
    for (const Made& made : made_)
        if (made.language == &language && made.legacy == legacy) return *made.toolchain;
    made_.push_back({&language, legacy, language.toolchain({options_.mode, legacy})});
    return *made_.back().toolchain;
}

Build Builder::build(const Source& source, const Entry& entry, Shortcuts shortcuts) {
    const Language& language = *source.language;
    if (entry.class_name.empty() && !language.writes_helpers)
        throw Error(source.path + ": only a solution or a reference may be in " +
                    std::string(language.title));
    const bool legacy = options_.legacy && language.has_legacy_mode;
    Build build =
        toolchain_for(language, legacy && entry.role == Role::Solution).build(source, entry, shortcuts);
    if (build.program.empty() && legacy && entry.role == Role::Reference)
        build = toolchain_for(language, true).build(source, entry, shortcuts);
    if (build.program.empty()) build.errors += source.failure_notes;
    build.files = source.files;
    build.sanitized = options_.mode == BuildMode::Sanitized && language.has_sanitizers;
    return build;
}

void Builder::expect(const Source& source, const Site& site) {
    toolchain_for(*source.language, options_.legacy && source.language->has_legacy_mode).expect(source, site);
}

void Builder::prepare_for_next_time() {
    for (const Made& made : made_) made.toolchain->prepare_for_next_time();
    if (sanitizing_) sanitizing_->prepare_for_next_time();
}

Builder& Builder::with_sanitizers() {
    const std::lock_guard lock(mutex_);
    if (!sanitizing_) sanitizing_ = std::make_unique<Builder>(BuildMode::Sanitized, options_.legacy);
    return *sanitizing_;
}

}  // namespace tckit
