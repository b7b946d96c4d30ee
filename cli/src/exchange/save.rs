//! The one way in which the command writes a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// All at once, so that a failure such as a full disk leaves what was there.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename needs no leave from the file that it replaces, so ask by opening it.
    let target = match File::options().write(true).open(path) {
        Ok(mut existing) => {
            let metadata = existing.metadata()?;
            if !metadata.is_file() {
                // A pipe or a device has nothing to lose, and must not be replaced.
                return existing.write_all(bytes);
            }
            if metadata.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "The file is read-only."));
            }
            fs::canonicalize(path)?
        }
        Err(error) if error.kind() == ErrorKind::NotFound => path.into(),
        Err(error) => return Err(error),
    };
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.commit()
}
