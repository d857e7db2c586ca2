/* Preloaded into the program, this shows it the folder "dri" of its home as /dev/dri. */

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <string.h>

DIR *opendir(const char *path) {
    DIR *(*real)(const char *) = dlsym(RTLD_NEXT, "opendir");
    return real(strcmp(path, "/dev/dri") == 0 ? "dri" : path);
}
