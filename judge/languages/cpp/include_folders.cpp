#include "languages/cpp/include_folders.h"

#include <algorithm>

#include "base/file.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/write.h"
#include "languages/cpp/embedded.h"
#include "process/command.h"
#include "process/stamp.h"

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
    {"bits/stdc++.h", "languages/cpp/runtime/gnu_functions.h"},
    {"legacy/tckit-old-library.h", "languages/cpp/runtime/old_library.h"},
    {"legacy/stdafx.h", "languages/cpp/runtime/visual_studio.h"},
    {"legacy/StdAfx.h", "languages/cpp/runtime/visual_studio.h"},
    {"legacy/tchar.h", "languages/cpp/runtime/visual_studio.h"},
    {"legacy/SDKDDKVer.h", "languages/cpp/runtime/visual_studio.h"},
};

// Each part of a C or C++ library has one of these.
constexpr const char* standard_headers[] = {"cstddef",      "stddef.h",         "stdio.h",
                                            "bits/types.h", "bits/c++config.h", "__config_site"};

// The folder is the rest of the word, or the next word.
void add_folders_of_flag(const Words& words, std::string_view flag, Words& folders) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with(flag)) continue;
        const std::string rest = words[i].substr(flag.size());
        if (!rest.empty() || i + 1 < words.size()) folders.push_back(rest.empty() ? words[++i] : rest);
    }
}

// An empty element means the current folder.
void add_folders_of_variable(const char* name, Words& folders) {
    const std::string list = environment_variable(name);
    for (std::size_t start = 0, stop = 0; !list.empty() && start <= list.size(); start = stop + 1) {
        stop = std::min(list.find(':', start), list.size());
        folders.push_back(stop == start ? "." : list.substr(start, stop - start));
    }
}

bool holds_standard_library(const std::string& folder) {
    return std::any_of(std::begin(standard_headers), std::end(standard_headers),
                       [&](const char* header) { return !stamp_of(folder + "/" + header).empty(); });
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
        const std::string text = (name == "bits/stdc++.h" ? all_includes() : "").append(harness_file(source));
        if (path_exists(path) && read_file(path) == text) continue;
        make_folders(folder_of(path));
        replace_file(path, text);
    }
    return folder;
}

}  // namespace

// The order is that of GCC's manual, under "Options for Directory Search" and "Environment Variables".
IncludeFolders named_include_folders() {
    Words words = command_words(environment_variable("CXX"));
    for (const std::string& word : split_words(environment_variable("TCKIT_CXXFLAGS"))) words.push_back(word);
    IncludeFolders folders;
    add_folders_of_flag(words, "-iquote", folders.for_quotes);
    add_folders_of_flag(words, "-I", folders.for_both);
    add_folders_of_flag(words, "--include-directory=", folders.for_both);
    add_folders_of_variable("CPATH", folders.for_both);
    add_folders_of_flag(words, "-isystem", folders.for_both);
    add_folders_of_variable("CPLUS_INCLUDE_PATH", folders.for_both);
    add_folders_of_flag(words, "-idirafter", folders.for_both);
    return folders;
}

IncludeFolders library_folders() {
    IncludeFolders folders = named_include_folders();
    std::erase_if(folders.for_quotes, holds_standard_library);
    std::erase_if(folders.for_both, holds_standard_library);
    return folders;
}

std::string system_path_without_libraries() {
    Words folders;
    add_folders_of_variable("CPLUS_INCLUDE_PATH", folders);
    std::erase_if(folders, [](const std::string& folder) { return !holds_standard_library(folder); });
    return "CPLUS_INCLUDE_PATH=" + joined(folders, ":");
}

std::string stand_in_folder(const Cache& cache, const TempFolder& spare) {
    const std::string kept = cache.workshop() + "/include-" + harness_digest();
    try {
        if (cache.owns(kept)) return with_stand_ins(kept);
    } catch (const std::runtime_error&) {  // a damaged cache costs only time
    }
    return with_stand_ins(spare / "include");
}

}  // namespace tckit
