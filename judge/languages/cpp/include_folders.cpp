#include "languages/cpp/include_folders.h"

#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/strings.h"
#include "languages/cpp/language.h"
#include "process/command.h"

namespace tckit {
namespace {

// By the standard that brought them.
constexpr std::pair<std::string_view, std::string_view> library_headers[] = {
    {"199711L",
     "algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp csignal cstdarg "
     "cstddef cstdio cstdlib cstring ctime cwchar cwctype deque exception fstream functional iomanip "
     "iostream iterator limits list locale map memory new numeric queue set sstream stack stdexcept string "
     "typeinfo utility valarray vector"},
    {"201103L",
     "array atomic cfenv chrono cinttypes condition_variable cstdint forward_list future initializer_list "
     "mutex random ratio regex scoped_allocator system_error thread tuple type_traits typeindex "
     "unordered_map unordered_set"},
    {"201703L", "any charconv filesystem optional shared_mutex string_view variant"},
    {"202002L", "bit compare concepts numbers ranges span format print"},
};

// They are searched last, so they hide no other.
constexpr std::pair<std::string_view, std::string_view> stand_ins[] = {
    {"bits/stdc++.h", "gnu_functions.h"},   {"legacy/tckit-old-library.h", "old_library.h"},
    {"legacy/stdafx.h", "visual_studio.h"}, {"legacy/StdAfx.h", "visual_studio.h"},
    {"legacy/tchar.h", "visual_studio.h"},  {"legacy/SDKDDKVer.h", "visual_studio.h"},
};

// Each part of a C or C++ library has one of these.
constexpr const char* standard_headers[] = {"cstddef",      "stddef.h",         "stdio.h",
                                            "bits/types.h", "bits/c++config.h", "__config_site"};

// The folder is the rest of the word, or the next word.
Words folders_of_flag(const Words& words, std::string_view flag) {
    Words folders;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with(flag)) continue;
        const std::string rest = words[i].substr(flag.size());
        if (!rest.empty() || i + 1 < words.size()) folders.push_back(rest.empty() ? words[++i] : rest);
    }
    return folders;
}

Words folders_of_variable(const char* name) {
    const std::string list = environment_variable(name);
    return list.empty() ? Words() : folders_in(list);
}

bool holds_standard_library(const std::string& folder) {
    return any_item(standard_headers,
                    [&](const char* header) { return is_regular_file(folder + "/" + header); });
}

std::string all_includes() {
    std::string text = "#pragma once\n";
    for (const auto& [standard, names] : library_headers)
        for (const std::string& name : split_words(names))
            text += joined({"#if __cplusplus >= ", std::string(standard), " && __has_include(<", name,
                            ">)\n#include <", name, ">\n#endif\n"},
                           "");
    return text;
}

std::string with_stand_ins(const std::string& folder) {
    for (const auto& [name, source] : stand_ins) {
        const std::string path = path_in(folder, std::string(name));
        const std::string text =
            (name == "bits/stdc++.h" ? all_includes() : "").append(cpp_harness().text_of(source));
        if (path_exists(path) && read_file(path) == text) continue;
        make_folders(folder_of(path));
        replace_file(path, text);
    }
    return folder;
}

}  // namespace

// The order is that of GCC's manual, under "Options for Directory Search" and "Environment Variables".
IncludeFolders named_include_folders() {
    const Words words =
        command_words(environment_variable("CXX")) + split_words(environment_variable("TCKIT_CXXFLAGS"));
    return {folders_of_flag(words, "-iquote"),
            folders_of_flag(words, "-I") + folders_of_flag(words, "--include-directory=") +
                folders_of_variable("CPATH") + folders_of_flag(words, "-isystem") +
                folders_of_variable("CPLUS_INCLUDE_PATH") + folders_of_flag(words, "-idirafter")};
}

IncludeFolders library_folders() {
    IncludeFolders folders = named_include_folders();
    std::erase_if(folders.for_quotes, holds_standard_library);
    std::erase_if(folders.for_both, holds_standard_library);
    return folders;
}

std::string system_path_without_libraries() {
    Words folders = folders_of_variable("CPLUS_INCLUDE_PATH");
    std::erase_if(folders, [](const std::string& folder) { return !holds_standard_library(folder); });
    return "CPLUS_INCLUDE_PATH=" + joined(folders, ":");
}

std::string stand_in_folder(const Cache& cache, const TempFolder& spare) {
    const std::string kept = cache.workshop() + "/include-" + cpp_harness().digest();
    try {
        if (cache.owns(kept)) return with_stand_ins(kept);
    } catch (const std::runtime_error&) {  // a damaged cache costs only time
    }
    return with_stand_ins(spare / "include");
}

}  // namespace tckit
