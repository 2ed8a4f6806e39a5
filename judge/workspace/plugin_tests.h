// Where editor plugins keep their tests: in the source, in JUnit's CLASSTest.java, in Greed's CLASS.sample,
// in gettc's data/ and in leetgo's testcases.txt.
#pragma once

#include "workspace/problem_folder.h"

namespace tckit {

constexpr const char* leetgo_tests = "testcases.txt";

// gettc's folder for this class, as seen from the folder of a source or a statement.
std::optional<std::string> gettc_folder(const std::string& near, const std::string& class_name);

// The files and folders of tests that belong to a class whose source or statement is `file`.
std::vector<std::string> plugin_tests_near(const std::string& file, const std::string& class_name);

// A .sample, an N.in or N.out that has its partner, or a folder of such pairs.
bool holds_plugin_tests(const std::string& path);

// From one of those, or from a source's test code. A test that cannot be read joins the problem's unread
// tests.
std::vector<FiledCase> read_plugin_tests(const std::string& path, Problem& problem);

}  // namespace tckit
