#include "languages/cpp/legacy.h"

#include <algorithm>

#include "base/lists.h"
#include "base/strings.h"
#include "languages/cpp/diagnosis.h"
#include "program/source_lines.h"

namespace tckit {
namespace {

struct AccidentalHeader {
    const char* name;
    std::string_view names;  // the commonest of what it declares
};

constexpr AccidentalHeader accidental_headers[] = {
    {"algorithm",
     "sort stable_sort partial_sort nth_element reverse unique count count_if find find_if min max "
     "min_element max_element next_permutation prev_permutation binary_search lower_bound upper_bound "
     "equal_range random_shuffle rotate remove remove_if replace transform for_each merge includes "
     "set_intersection set_union set_difference make_heap push_heap pop_heap __gcd"},
    {"cassert", "assert"},
    {"cctype", "isalpha isdigit isalnum islower isupper isspace tolower toupper"},
    {"cfloat", "DBL_MAX DBL_MIN DBL_EPSILON"},
    {"climits", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULLONG_MAX LONG_LONG_MAX"},
    {"cmath",
     "sqrt pow fabs floor ceil round fmod exp log log10 sin cos tan asin acos atan atan2 hypot M_PI"},
    {"cstdio", "printf sprintf fprintf scanf sscanf puts putchar getchar fflush stdout stderr"},
    {"cstdlib", "abs labs llabs atoi atol atoll atof exit rand srand qsort malloc"},
    {"cstring",
     "memset memcpy memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr strstr strtok"},
    {"ctime", "clock time CLOCKS_PER_SEC"},
    {"functional", "greater function"},
    {"iterator", "ostream_iterator istream_iterator back_inserter"},
    {"limits", "numeric_limits"},
    {"numeric", "accumulate partial_sum inner_product"},
    {"stdint.h", "int32_t int64_t uint8_t uint32_t uint64_t"},
};

// In g++'s and clang's errors about what a lenient or older dialect allows.
constexpr std::string_view old_code_signs[] = {"[-fpermissive]",
                                               "narrowing",
                                               "extra qualification",
                                               "typeof",
                                               "make_pair",
                                               "stdafx.h",
                                               "StdAfx.h",
                                               "tchar.h",
                                               "ISO C++17",
                                               "' is ambiguous",
                                               "invalid suffix on literal",
                                               "string literal operator"};

// And about a name that is not declared.
constexpr std::string_view undeclared_signs[] = {
    "was not declared", "is not a member of", "does not name a type", "undeclared identifier",
    "no member named",  "no template named",  "unknown type name",    "no matching function"};

bool names_any_of(std::string_view code, const AccidentalHeader& header) {
    const std::vector<std::string_view> names = identifiers_in(header.names);
    const std::vector<std::string_view> words = identifiers_in(code);
    return std::find_first_of(words.begin(), words.end(), names.begin(), names.end()) != words.end();
}

bool shows_old_code(std::string_view error) {
    if (has_sign(error, old_code_signs)) return true;
    if (!has_sign(error, undeclared_signs)) return false;
    const std::string_view quoted = error.substr(error.find('\'') + 1);
    const std::string_view name = quoted.substr(0, quoted.find_first_of("'("));
    return std::any_of(std::begin(accidental_headers), std::end(accidental_headers),
                       [&](const AccidentalHeader& header) { return names_any_of(name, header); });
}

// g++ takes the end of a function that should return a value as unreachable, unless the sanitizer for
// unreachable code is on and that for returns is off. With traps, that sanitizer needs no library.
Words lenient_flags(bool is_clang, BuildMode mode) {
    const Words flags = {"-Wno-narrowing", "-Wno-return-type", "-fno-sanitize=return"};
    if (is_clang) return flags + Words{"-fno-strict-return", "-Wno-reserved-user-defined-literal"};
    return flags + Words{"-fpermissive", "-fsanitize=unreachable"} +
           (mode == BuildMode::Sanitized ? Words() : Words{"-fsanitize-undefined-trap-on-error"});
}

}  // namespace

CppSource CppDialect::adapted(const CppSource& source) const {
    CppSource result = source;
    if (headers == Headers::None) return result;
    std::string includes;
    for (const AccidentalHeader& header : accidental_headers)
        if (headers == Headers::All || names_any_of(source.code, header))
            includes += std::string("#include <") + header.name + ">\n";
    includes += "#include <tckit-old-library.h>\n";
    result.text.insert(0, includes);
    result.preamble.insert(0, includes);
    return result;
}

std::vector<CppDialect> legacy_dialects(const Compiler& compiler, BuildMode mode) {
    const Compiler lenient = compiler.for_old_code(lenient_flags(compiler.is_clang(), mode));
    // clang has no -fpermissive. These take much of the same code, but change the meaning of some.
    const Compiler more = lenient.for_old_code(
        compiler.is_clang() ? Words{"-fms-extensions", "-fdelayed-template-parsing"} : Words());
    using Headers = CppDialect::Headers;
    return {{lenient, Headers::None},
            {more.for_old_code({"-std=gnu++17"}), Headers::Named},
            {more.for_old_code({"-std=gnu++11"}), Headers::All},
            {more.for_old_code({"-std=gnu++98"}), Headers::Named}};
}

bool has_errors_of_old_code(const std::string& output) {
    return any_item(lines_of(output), [](std::string_view line) { return shows_old_code(error_in(line)); });
}

// A function with no return at all is the likeliest, so it comes first.
std::string missing_return_advice(const std::string& warnings) {
    constexpr std::size_t max_places = 3;
    std::vector<std::string> places;
    for (const bool certain : {true, false}) {
        for (const std::string_view line : lines_of(warnings)) {
            if (!line.ends_with("[-Wreturn-type]") || places.size() == max_places) continue;
            if (certain == (contains(line, "control reaches end") || contains(line, "all control paths")))
                continue;
            const std::string_view with_column = line.substr(0, line.find(": warning: "));
            places.emplace_back(with_column.substr(0, with_column.rfind(':')));
        }
    }
    if (places.empty()) return "";
    const std::string others = joined({places.begin() + 1, places.end()}, " and ");
    return places[0] + ": a function ends without a return" +
           (others.empty() ? "" : " (also at " + others + ")") +
           ", which can crash; add one, or try --legacy";
}

}  // namespace tckit
