#include <sys/stat.h>

#include <algorithm>

#include "base/file.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/cpp/precompiled.h"
#include "problem/problem.h"
#include "program/source_lines.h"

namespace tckit {
namespace {

struct UnusedPart {
    const char* header;
    std::string_view names;
};

constexpr UnusedPart unused_parts[] = {
    {"future",
     "future shared_future promise packaged_task async launch future_category future_errc future_error "
     "future_status"},
    {"filesystem", "filesystem"},
    {"thread", "thread jthread this_thread"},
    {"condition_variable", "condition_variable condition_variable_any cv_status notify_all_at_thread_exit"},
    {"memory_resource", "pmr memory_resource"},
    {"bits/specfun.h",
     "assoc_laguerre assoc_legendre beta comp_ellint_1 comp_ellint_2 comp_ellint_3 cyl_bessel_i cyl_bessel_j "
     "cyl_bessel_k cyl_neumann ellint_1 ellint_2 ellint_3 expint hermite laguerre legendre riemann_zeta "
     "sph_bessel sph_legendre sph_neumann airy_ai airy_bi conf_hyperg hyperg"},
};

// The macros, less the library's own, in the output of -dM.
Words public_macros(const std::string& definitions) {
    Words macros;
    for (const SourceLine& line : uncut(definitions).lines)
        if (!line.operand.starts_with('_')) macros.push_back(line.text);
    sort_unique(macros);
    return macros;
}

// Code that asks for each word of the text that was left out, in std and at the top level. Its errors
// tell which are not declared.
std::string probe_for(const std::string& whole, const std::string& lean) {
    std::vector<std::string_view> kept = lines_of(lean);
    std::sort(kept.begin(), kept.end());
    Words words;
    for (const std::string_view line : lines_of(whole))
        if (!std::binary_search(kept.begin(), kept.end(), line))
            for (const std::string_view word : identifiers_in(line)) words.emplace_back(word);
    sort_unique(words);
    std::string probe = "#line 1 \"probe\"\n";
    for (const std::string_view word : words) {
        if (word.starts_with('_') || is_cpp_keyword(word) || names_unused_part(word)) continue;
        probe.append("namespace in_std { using std::").append(word).append("; }\n");
        probe.append("namespace at_top { using ::").append(word).append("; }\n");
    }
    return probe;
}

// A library's private macros and feature-test macros do differ in a lean header.
bool may_test_library_macros(std::string_view code) {
    for (const std::string_view word : identifiers_in(code)) {
        const bool configures = word.starts_with("_GLIBCXX_DEBUG") || word == "_GLIBCXX_ASSERTIONS";
        if (word.starts_with("__cpp_") || word.starts_with("__STDCPP_") ||
            (word.starts_with("_GLIBCXX_") && !configures))
            return true;
    }
    return false;
}

// An overload in std, a specialisation or an allocator of one's own could change what the prebuilt templates
// should do.
bool may_extend_library(std::string_view code) {
    const std::vector<std::string_view> words = identifiers_in(code);
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const bool is_opened = words[at] == "namespace" && (at == 0 || words[at - 1] != "using");
        if (is_opened && (words[at + 1] == "std" || words[at + 1].starts_with("__"))) return true;
        if (words[at] == "operator" && (words[at + 1] == "new" || words[at + 1] == "delete")) return true;
        std::string_view rest = code_after(code, words[at]);
        if (words[at] == "template" && scan::take_prefix(rest, "<") &&
            scan::trim_start(rest).starts_with('>'))
            return true;
    }
    return false;
}

}  // namespace

bool names_unused_part(std::string_view code) {
    std::vector<std::string_view> words = identifiers_in(code);
    std::sort(words.begin(), words.end());
    for (const UnusedPart& part : unused_parts)
        for (const std::string_view name : identifiers_in(part.names))
            for (const char* precision : {"", "f", "l"})  // as in betaf
                if (std::binary_search(words.begin(), words.end(), std::string(name) + precision))
                    return true;
    return false;
}

// Code that we have not read, such as a third party's header, could use anything.
bool can_be_lean(const CppSource& source, const Compiler& compiler) {
    if (compiler.is_clang() || compiler.has_own_flags() ||
        source.preamble.find("bits/stdc++.h") == std::string::npos)
        return false;
    for (const std::string& header : source.headers) {
        const bool standard = header.starts_with('<') && header.find_first_of("./") == std::string::npos;
        if (!standard && !header.starts_with("<ext/pb_ds/") && header.find("bits/stdc++.h") != 1)
            return false;
    }
    return !names_unused_part(source.code) && !may_test_library_macros(source.code) &&
           !may_extend_library(source.code);
}

Words lean_flags(const std::string& header, const Compiler& compiler, const TempFolder& folder,
                 const Cache& cache) {
    mkdir((folder / "bits").c_str(), 0700);
    for (const UnusedPart& part : unused_parts) replace_file(folder / part.header, "");
    Words shadowing = {"-isystem", folder.path()};
    const auto run = [&](bool lean, const Words& flags) {
        return compiler.compile(lean ? flags + shadowing : flags, folder, cache).output;
    };
    const auto preprocessed = [&](bool lean, const char* flag) {
        run(lean, {"-E", flag, "-x", "c++", header, "-o", folder / "out.txt"});
        return read_file(folder / "out.txt");
    };
    if (public_macros(preprocessed(true, "-dM")) != public_macros(preprocessed(false, "-dM"))) return {};

    replace_file(folder / "probe.cpp", probe_for(preprocessed(false, "-P"), preprocessed(true, "-P")));
    const Words probing = {"-fsyntax-only", "-fmax-errors=0", "-fno-diagnostics-show-caret", "-w",
                           "-include",      header,           folder / "probe.cpp"};
    const std::string undeclared = run(false, probing);
    const bool is_whole = contains(undeclared, ": error: ") && !contains(undeclared, " bytes left out]");
    return is_whole && undeclared == run(true, probing) ? shadowing : Words();
}

}  // namespace tckit
