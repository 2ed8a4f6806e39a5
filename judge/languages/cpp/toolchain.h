// From source to a program that a CaseRunner can run, by way of the cache.
#pragma once

#include <atomic>
#include <mutex>
#include <string>

#include "languages/cpp/header_supply.h"
#include "languages/cpp/legacy.h"
#include "program/toolchain.h"

namespace tckit {

class CppToolchain : public Toolchain {
public:
    explicit CppToolchain(BuildOptions options);

    Build build(const Source& file, const Entry& entry, Shortcuts shortcuts) override;

    // These two are about precompiled headers.
    void expect(const Source& file, const Site& site) override;
    void prepare_for_next_time() override;

private:
    struct Order {
        const CppSource& source;
        const Entry& entry;
        Shortcuts shortcuts;
        const TempFolder& folder;
    };

    struct Attempt : Compiler::Compiled {
        bool took_shortcut = false;
        std::string errors = {};  // as the user should read them
    };

    const std::vector<CppDialect>& dialects_for(const Site& site);
    Build made(const Order& order, const std::string& key, const std::string& program);
    Attempt compile(const Order& order);
    Attempt compile_unit(const Order& order, const CppSource& source, const std::string& glue,
                         const Compiler& compiler);
    std::string harness_object();

    BuildOptions options_;
    Cache cache_;
    Compiler compiler_;
    std::vector<CppDialect> dialects_;  // to try in turn
    TempFolder folder_;
    HeaderSupply headers_;
    std::atomic<std::size_t> programs_ = 0;

    std::mutex newest_mutex_;
    std::vector<CppDialect> newest_;  // for a site with a prelude

    std::mutex harness_mutex_;
    std::string harness_object_;
};

}  // namespace tckit
