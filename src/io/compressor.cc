#include "io/compressor.h"
#include "base/threads.h"
#include "io/gzip_compressor.h"

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

#include <new>
#include <string>
#include <utility>

namespace arcwise {
namespace {

class ArchiveCompressor final : public Compressor {
 public:
  // For xz or bzip2.
  ArchiveCompressor(const char* filter, Sink sink, int threads) : sink_(std::move(sink)) {
    archive* writer = writer_.get();
    archive_write_add_filter_by_name(writer, filter);
    archive_write_set_filter_option(writer, "xz", "threads", std::to_string(threads).c_str());

    // The usual level, 6, takes six times as long and 100 MB, for a file that is a fifth smaller.
    archive_write_set_filter_option(writer, "xz", "compression-level", "2");
    archive_write_set_format_raw(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto write = [](archive*, void* self, const void* bytes, size_t size) -> la_ssize_t {
      const std::string_view block(static_cast<const char*>(bytes), size);
      const Sink& to = *static_cast<Sink*>(self);
      return to && to(block) ? std::ssize(block) : -1;
    };
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    if (archive_write_open(writer, &sink_, nullptr, write, nullptr) != ARCHIVE_OK ||
        archive_write_header(writer, entry.get()) != ARCHIVE_OK) {
      throw std::bad_alloc();
    }
  }
  ArchiveCompressor(const ArchiveCompressor&) = delete;
  ArchiveCompressor& operator=(const ArchiveCompressor&) = delete;
  // Freeing the writer would add the trailer that makes a stream look whole.
  ~ArchiveCompressor() override { sink_ = nullptr; }

  bool Write(std::string_view bytes) override {
    return archive_write_data(writer_.get(), bytes.data(), bytes.size()) >= 0;
  }
  bool Finish() override { return archive_write_close(writer_.get()) == ARCHIVE_OK; }

 private:
  Sink sink_;
  std::unique_ptr<archive, int (*)(archive*)> writer_{archive_write_new(), archive_write_free};
};

// libarchive writes this format without its checksum.
class ZstdCompressor final : public Compressor {
 public:
  ZstdCompressor(Sink sink, int threads) : sink_(std::move(sink)) {
    if (!context_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
    if (threads > 1) ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_nbWorkers, threads);
  }

  bool Write(std::string_view bytes) override { return Compress(bytes, ZSTD_e_continue); }
  bool Finish() override { return Compress({}, ZSTD_e_end); }

 private:
  bool Compress(std::string_view bytes, ZSTD_EndDirective directive) {
    ZSTD_inBuffer from = {bytes.data(), bytes.size(), 0};
    while (true) {
      ZSTD_outBuffer to = {output_.data(), output_.size(), 0};
      const size_t unwritten = ZSTD_compressStream2(context_.get(), &to, &from, directive);
      if (ZSTD_isError(unwritten) != 0) throw std::bad_alloc();
      if (!sink_({output_.data(), to.pos})) return false;
      if (directive == ZSTD_e_end ? unwritten == 0 : from.pos == from.size) return true;
    }
  }

  Sink sink_;
  std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context_{ZSTD_createCCtx(), ZSTD_freeCCtx};
  std::string output_ = std::string(ZSTD_CStreamOutSize(), '\0');
};

}  // namespace

std::unique_ptr<Compressor> Compressor::For(std::string_view name, Sink sink) {
  if (name.ends_with(".gz")) return NewGzipCompressor(std::move(sink), CountThreads());
  if (name.ends_with(".xz") || name.ends_with(".bz2"))
    return std::make_unique<ArchiveCompressor>(name.ends_with(".xz") ? "xz" : "bzip2",
                                               std::move(sink), CountThreads());
  if (name.ends_with(".zst"))
    return std::make_unique<ZstdCompressor>(std::move(sink), CountThreads());
  return nullptr;
}

}  // namespace arcwise
