#pragma once

#include "core/formats/unpack.h"

// A harness gives any bytes to a group of parsers, and uses what they make of them. An Error is a good
// answer, and stays inside. Anything else that it throws is a fault.

namespace waypost::fuzz {

void surveys(std::string_view input);
void plans(std::string_view input);
void scanners(std::string_view input);
void models(std::string_view input);

/// The input as files, each of which follows a line "@@name".
std::vector<NamedFile> filesIn(std::string_view input);

/// Throws, but not an Error, unless the promise holds.
void expect(bool holds, const char* promise);

/// False if `work` throws an Error.
bool accepts(const std::function<void()>& work);

} // namespace waypost::fuzz
