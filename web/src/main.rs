fn main() {
    hitsplat_web::start();
}
