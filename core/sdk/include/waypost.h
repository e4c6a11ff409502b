/* Waypost's SDK: indoor positioning from a .wpm model. SPDX-License-Identifier: Apache-2.0
 *
 * Units. Positions are metres: x right, y up, z up. Times are Unix milliseconds. Text is UTF-8.
 *
 * Errors. A function that fails returns NULL or false, and waypost_error() says why. No exception leaves
 * the library, and none may be thrown into it.
 *
 * Threads. Any thread may call any function, until waypost_close begins. One engine's callbacks run one at a
 * time and in order, on the thread that pushed or else on one of the engine's own. What a callback is given
 * lasts until it returns. A callback or a scan function may not push, start or stop scanning, or close: those
 * calls fail. */
#ifndef WAYPOST_H
#define WAYPOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): this is C */

/* A model, and one device that it follows. */
typedef struct waypost_engine waypost_engine;

typedef struct waypost_reading {
    const char* transmitter; /* its id, such as a BSSID, in any letter case */
    double level;            /* dBm, or a light model's linear unit */
} waypost_reading;

typedef struct waypost_position {
    double x, y, z;
    const char* floor; /* its name */
} waypost_position;

typedef enum waypost_status {
    WAYPOST_FIX_OK,
    WAYPOST_FIX_OUTSIDE,  /* a position, but the scan is unlike anything surveyed */
    WAYPOST_FIX_NO_SIGNAL /* no known transmitter: the position is NaN, and its floor is "" */
} waypost_status;

typedef struct waypost_fix {
    int64_t time;
    waypost_status status;
    waypost_position position;
    double radius;  /* horizontal, and holds the truth 90% of the time; NaN if the model has none */
    bool simulated; /* the model learned from simulated scans */
} waypost_fix;

typedef struct waypost_zone {
    const char* name;
    const char* category;
    const char* message;
    waypost_position centre;
} waypost_zone;

typedef struct waypost_zone_event {
    int64_t time;
    bool entered; /* otherwise left */
    bool alert;   /* the device has left a safe zone, and is in no other */
    waypost_zone zone;
} waypost_zone_event;

/* All zeros are the defaults. Any callback may be NULL. */
typedef struct waypost_options {
    bool track;          /* follow the device over time, in place of locating each scan alone */
    bool collect_crowd;  /* queue scans for waypost_take_crowd */
    size_t cache_bytes;  /* load the model area by area, within this budget; 0 loads it whole */
    double level_offset; /* dB by which this device reads too high */
    void (*on_fix)(void* user, const waypost_fix* fix);
    void (*on_zone)(void* user, const waypost_zone_event* event);
    void (*on_error)(void* user, const char* message); /* for work on the engine's own threads */
    void* user;
} waypost_options;

/* Why this thread's last failed call failed. It lasts until another fails. */
const char* waypost_error(void);
const char* waypost_version(void);

/* `options` may be NULL. When the file is replaced, the engine takes on the new model by itself. */
waypost_engine* waypost_open(const char* model_path, const waypost_options* options);
/* No callback runs after it returns. NULL is allowed. */
bool waypost_close(waypost_engine* engine);
/* Takes on this file now, and follows it. Fixes go on meanwhile, and the old model stays if it fails. */
bool waypost_load_model(waypost_engine* engine, const char* model_path);

/* Calls on_fix once, then on_zone for each event, before it returns. A time of 0 is now. */
bool waypost_push_scan(waypost_engine* engine, int64_t time, const waypost_reading* readings, size_t count);
/* `heading` is degrees clockwise from the compass's north. When tracking, it gives a fix as a scan does. */
bool waypost_push_step(waypost_engine* engine, int64_t time, double heading, double metres);

/* Returns false if it has no fresh scan. The readings must last until it is next called. */
typedef bool (*waypost_scan_function)(void* user, const waypost_reading** readings, size_t* count);
/* Calls `scan` at once and then on a timer, on a thread of the engine's, and pushes what it gives. */
bool waypost_start_scanning(waypost_engine* engine, int interval_ms, waypost_scan_function scan, void* user);
/* Waits for a scan that is under way. */
bool waypost_stop_scanning(waypost_engine* engine);

typedef struct waypost_direction {
    const char* manoeuvre; /* start, bear-left, bear-right, left, right, turn-back, up, down or arrive */
    const char* text;
    size_t corner; /* where in the path it applies */
    double metres; /* from there to the next direction */
} waypost_direction;

typedef struct waypost_route {
    double metres;
    double seconds;
    const waypost_position* path;
    size_t path_count;
    const waypost_direction* directions;
    size_t direction_count;
} waypost_route;

/* Calls `found` for each zone or place that matches the text, best first. "" matches all. */
bool waypost_search(waypost_engine* engine, const char* text,
                    void (*found)(void* user, const waypost_zone* zone), void* user);
/* `from` may be NULL, for the latest fix. Where there is no route, waypost_error() says why. */
const waypost_route* waypost_route_to_place(waypost_engine* engine, const waypost_position* from,
                                            const char* place, bool step_free);
const waypost_route* waypost_route_to(waypost_engine* engine, const waypost_position* from,
                                      const waypost_position* to, bool step_free);
void waypost_free_route(const waypost_route* route);

/* Takes the oldest queued scans, as lines of JSON: at most one request's worth, and "" if there are none.
 * Release it with free(). */
char* waypost_take_crowd(waypost_engine* engine);

typedef struct waypost_cache_usage {
    size_t bytes;
    size_t peak_bytes;
    uint64_t hits;
    uint64_t loads;
} waypost_cache_usage;

/* All zeros if the model is loaded whole. */
bool waypost_get_cache_usage(waypost_engine* engine, waypost_cache_usage* usage);

/* NOLINTEND(modernize-use-using) */

#ifdef __cplusplus
}
#endif

#endif
