// How much of the machine this process may use. In a container or under a batch scheduler that is
// less than the hardware has. Linux's /proc and /sys are looked for below `root`.
#pragma once

#include <cstdint>
#include <string>

namespace pycsamp {

// The cores that this process may run on, or its cgroups' CPU quota, rounded up, if that is less.
int available_cores(const std::string& root = "");

// The bytes that this process can still take without swapping, and within the limits of its cgroups
// and of setrlimit(). Outside Linux it is the physical memory.
std::int64_t available_memory(const std::string& root = "");

}  // namespace pycsamp
