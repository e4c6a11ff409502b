#pragma once

// Marks a function of plain loops to be compiled for AVX2 as well, and chosen at load time. Neither copy
// fuses a multiplication with an addition, so both give the same bits.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WAYPOST_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define WAYPOST_WIDE
#endif
